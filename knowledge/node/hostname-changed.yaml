id: node.hostname-changed
title: A node has come back under another host name
severity: error
confidence: likely
is: node-down
causes: [certificate]
supersedes: [node.kubelet-cannot-reach-api]

for: Node
logs:
  refused: {pattern: 'node \\*"(?<old>[^"\\]+)\\*" (is not allowed to|cannot) modify node \\*"(?<new>[^"\\]+)', unit: kubelet}
  mismatched:
    pattern: 'ismatched CommonName system:node:(?<new>[\w.-]+) != system:node:(?<old>[\w.-]+)'
    namespace: openshift-cluster-machine-approver
  nameless:
    pattern: 'failed to find machine (for node|with InternalDNS matching) (?<new>localhost[\w.]*)'
    namespace: openshift-cluster-machine-approver
let:
  state: condition(object, 'Ready')
  # A request from localhost does not say whose it is, which is plain only when one node is silent.
  isOnlySilent: size(list('Node').filter(n, condition(n, 'Ready').status == 'Unknown')) == 1
  line: >-
    first((hits(refused) + hits(mismatched)).find(l, l.old == name(object) && within(l, '2h')),
    hits(nameless).find(l, within(l, '2h') && isOnlySilent), null)
  stray: >-
    ifCollected(list('CertificateSigningRequest')).find(r, size(r.status.conditions) == 0 && within(r, '2h') && time(r) > time(state)
    && r.spec.username.matches(r'^system:node:localhost(\.localdomain)?$') && isOnlySilent)
  requests: >-
    ifCollected(list('CertificateSigningRequest')).filter(r, size(r.status.conditions) == 0
    && (r.spec.username in ['system:node:' + name(object), 'system:node:' + line.new, stray.spec.username] || line != null && line.old == null && r.spec.username.endsWith(':node-bootstrapper')))
  address: internalAddress(object)
  fallback: >-
    list('Node').find(n, n != object && name(n) in ['localhost', 'localhost.localdomain', 'fedora']
    && n.status.addresses.exists(a, a.address == address))
when:
  - state.status == 'Unknown'
  - line != null || fallback != null || stray != null
subjects: [object, fallback]
affects: [requests]
cite: [line, fallback.metadata.name, stray.spec.username, state]
since: state

summary: The machine of {{ name(object) }} now calls itself {{ first(line.new, name(fallback), 'localhost') }}, so its kubelet no longer reports for that Node.
explanation: >-
  A Node's name is fixed, and the kubelet's certificate allows it to update that Node alone. A host name that comes from
  DHCP or reverse DNS can change at a reboot, or fall back to localhost when neither answers in time.
remedy: Restore the old name, in DHCP and reverse DNS or statically, and reboot. Approve no request made under the wrong name, and delete any Node that has it.
commands:
  - run: ssh core@{{ address }} sudo hostnamectl set-hostname {{ name(object) }}
    note: Give the machine its old name back, then reboot it
verify:
  run: oc get {{ cli(object) }}
  expect: The node is Ready.
  within: 10m
references:
  - {title: A node's name changes during an update on AWS, url: "https://github.com/okd-project/okd/issues/1921", when: platform() == 'AWS'}
  - {title: Host names from DHCP are lost in an update, url: "https://github.com/okd-project/okd/issues/399"}

tests:
  base:
    objects:
      Node worker-0: {status: {conditions: [{type: Ready, status: Unknown}]}}
    journals:
      localhost/kubelet: 'err="nodes \"localhost\" is forbidden: node \"worker-0\" is not allowed to modify node \"localhost\""'
  fires:
    - name: no name from DHCP
      says: [calls itself localhost]
    - name: only the machine approver shows it
      journals: {localhost/kubelet: started}
      logs:
        openshift-cluster-machine-approver/approver/machine-approver-controller: >-
          csr-a: Unrecoverable serving cert error, cannot approve: mismatched CommonName system:node:dhcp-17 != system:node:worker-0
      says: [calls itself dhcp-17]
    - name: the one silent node asks to join as localhost
      journals: {localhost/kubelet: started}
      logs:
        openshift-cluster-machine-approver/approver/machine-approver-controller: "csr-a: failed to find machine for node localhost.localdomain"
      says: [calls itself localhost.localdomain]
    - name: only a signing request shows it
      journals: {localhost/kubelet: started}
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: now-1h}]}}
        CertificateSigningRequest csr-a: {metadata: {creationTimestamp: now-10m}, spec: {username: "system:node:localhost"}}
      says: [calls itself localhost]
  silent:
    - name: the name is back
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: the kubelet is silent for another reason
      journals:
        localhost/kubelet: >-
          err="nodes \"localhost\" is forbidden: node \"worker-0\" was slow to reach node \"localhost\""
