id: certificate.kubelet-client-csrs-pending
title: Kubelets wait for their client certificates to be approved
severity: error
confidence: proven
is: certificate

for: cluster
logs:
  refusal:
    pattern: 'node (?<known>\S+) already exists, cannot approve|failed to find machine (for node|with InternalDNS matching) (?<stranger>[\w.-]+)|, cannot approve|CSR creation time .* not in range|CSR rejected as|too many recent pending CSRs'
    namespace: openshift-cluster-machine-approver
let:
  pending: >-
    list('CertificateSigningRequest').filter(r, size(r.status.conditions) == 0
    && (r.spec.signerName == 'kubernetes.io/kube-apiserver-client-kubelet' || r.spec.username.endsWith(':node-bootstrapper')))
    .sortBy(r, age(r))
  refusals: hits(refusal).filter(l, within(l, '2h'))
  named: "[] + refusals.map(l, l.known).filter(n, n != null)"
  unknown: list('Node').filter(n, condition(n, 'Ready').status == 'Unknown')
  # A node that has lost its name is not let back in by an approval.
  isNameless: size(unknown) == 1 && first(refusals, []).exists(l, l.stranger.startsWith('localhost'))
  lockedOut: first(unknown.filter(n, name(n) in named), unknown.filter(n, !isNameless), [])
when:
  - size(pending) > 0
  # A waiting kubelet asks again every few minutes, so old requests alone are leftovers.
  - size(lockedOut) > 0 || olderThan(pending[-1], '10m') && within(pending[0], '1h')
adjust:
  - {when: size(lockedOut) == 0, severity: warning}
subjects: [pending]
affects:
  - lockedOut
  - list('Machine').filter(m, m.status.phase == 'Provisioned')
  - "list('Node').exists(n, hasRole(n, 'worker') && ready(n)) ? null : ref('MachineConfigPool', 'worker')"
cite: ["pending[0].spec.signerName", "pending[0].spec.username", refusals.take(2), "condition(lockedOut[0], 'Ready')"]
since: pending[-1]

summary: >-
  Nobody has approved {{ plural(pending, 'request') }} for a kubelet client certificate{{ size(lockedOut) == 0 ? ', so a node cannot join' : ', so ' + brief(lockedOut) + ' cannot report to the API' }}.
  The oldest has waited {{ ago(pending[-1]) }}.
explanation: >-
  A kubelet without a valid client certificate asks for one as the node-bootstrapper. That is approved automatically only
  for a new Machine. A node that was off while its certificate expired (24 hours after the install, then about monthly),
  and a new node that has no Machine, must be approved by hand.
remedy: >-
  Check that the requests come from your nodes and approve them. A request for a serving certificate follows from each
  node, and may need approving too.
commands:
  - run: oc get csr {{ pending.take(20).map(r, name(r)) }}
    note: See who made the requests
  - run: oc adm certificate approve {{ pending.take(20).map(r, name(r)) }}
    note: Approve them, only if they come from your nodes
  - run: oc get csr
    note: List the serving requests that follow, which may need approving in the same way
warning: An approved request gives its sender a node's access to the cluster.
verify:
  run: oc get nodes
  expect: Every node is Ready.
  within: 5m
references:
  - {title: MachineApproverMaxPendingCSRsReached, url: "https://access.redhat.com/solutions/5658021"}
  - {title: How a kubelet gets its certificates, url: "https://kubernetes.io/docs/reference/access-authn-authz/kubelet-tls-bootstrapping/"}

tests:
  base:
    objects:
      CertificateSigningRequest csr-a:
        metadata: {creationTimestamp: now-5m}
        spec: {signerName: kubernetes.io/kube-apiserver-client-kubelet}
      Node worker-0: {status: {conditions: [{type: Ready, status: Unknown}]}}
  fires:
    - name: a node locked out after a shutdown
      says: [worker-0 cannot report, approve csr-a]
      severity: error
    - name: a new node waits, and no present one is locked out
      objects:
        CertificateSigningRequest csr-a: {metadata: {creationTimestamp: now-30m}}
        Node worker-0: {status: {conditions: [{type: Ready, status: "True"}]}}
      severity: warning
    - name: the approver says why it refuses
      logs:
        openshift-cluster-machine-approver/approver/machine-approver-controller: >-
          csr-a: node worker-0 already exists, cannot approve
      says: [already exists]
    - name: the node that is locked out is its effect
      explains: [Node worker-0]
  silent:
    - name: a node that is joining
      objects:
        Node worker-0: null
    - name: a leftover request
      objects:
        Node worker-0: null
        CertificateSigningRequest csr-a: {metadata: {creationTimestamp: now-9h}}
    - name: the request has been approved
      objects:
        CertificateSigningRequest csr-a: {status: {conditions: [{type: Approved, status: "True"}]}}
