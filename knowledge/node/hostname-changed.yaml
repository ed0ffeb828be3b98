id: node.hostname-changed
title: A node has come back under another host name
severity: error
confidence: likely
is: node-down
supersedes: [node.kubelet-cannot-reach-api]

for: Node
logs:
  refused: {pattern: 'node \\*"(?<old>[^"\\]+)\\*" (is not allowed to|cannot) modify node \\*"(?<new>[^"\\]+)', unit: kubelet}
let:
  state: condition(object, 'Ready')
  line: first(hits(refused), []).find(l, l.old == name(object) && within(l, '1h'))
  address: object.status.addresses.find(a, a.type == 'InternalIP').address
  fallback: >-
    list('Node').find(n, n != object && name(n) in ['localhost', 'localhost.localdomain', 'fedora']
    && n.status.addresses.exists(a, a.address == address))
when:
  - state.status == 'Unknown'
  - line != null || fallback != null
subjects: [object, fallback]
cite: [line, fallback.metadata.name, state]
since: state

summary: The machine of {{ name(object) }} now calls itself {{ first(line.new, name(fallback)) }}, so its kubelet no longer reports for that Node.
explanation: >-
  A Node's name is fixed, and the kubelet's certificate allows it to update that Node alone. A host name that comes from
  DHCP or reverse DNS can change at a reboot, or fall back to localhost when neither answers in time.
remedy: Restore the old name, in DHCP and reverse DNS or statically, and reboot. Delete any Node made under the wrong name.
commands:
  - ssh core@{{ address }} sudo hostnamectl set-hostname {{ name(object) }}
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
  silent:
    - name: the name is back
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: "True"}]}}
