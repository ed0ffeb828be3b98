id: certificate.kubelet-serving-csrs-pending
title: Kubelets wait for their serving certificates to be approved
severity: error
confidence: proven
is: certificate

for: cluster
logs:
  refusal:
    pattern: 'not in machine (names|addresses)|too many recent pending CSRs|[Nn]o target machine for node|[Uu]nable to find machine for node|serving cert error, cannot approve|could not authorize CSR|Could not use Machine for serving cert|Failed to parse csr'
    namespace: openshift-cluster-machine-approver
  handshake: {pattern: ':10250\S* .*remote error: tls: internal error', namespace: 'openshift-*'}
let:
  requests: >-
    list('CertificateSigningRequest').filter(r, r.spec.signerName == 'kubernetes.io/kubelet-serving'
    || r.spec.signerName == null && 'server auth' in r.spec.usages && r.spec.username.startsWith('system:node:'))
  issued: requests.filter(r, isTrue(r, 'Approved') || r.status.certificate != null)
  pending: >-
    requests.filter(r, size(r.status.conditions) == 0 && !issued.exists(i, i.spec.username == r.spec.username && age(i) < age(r)))
    .sortBy(r, age(r))
  nodes: distinct(pending.map(r, replace(r.spec.username, 'system:node:', '')))
  failures: hits(handshake).filter(l, within(l, '30m'))
when:
  - olderThan(pending[-1], '10m')
  # A waiting kubelet asks again every few minutes, so old requests alone are leftovers.
  - within(pending[0], '2h') || size(failures) > 0
adjust:
  - {when: "first(failures, null) == null && within(pending[-1], '1h')", severity: warning}
subjects: [pending]
affects: ["ref('APIService', 'v1beta1.metrics.k8s.io')"]
echoes:
  - 'remote error: tls: internal error'
  - no serving certificate available
  - kubelet/kubelet targets|Kubelet has disappeared
  - no metrics returned from resource metrics API
cite: ["failures[0]", "hits(refusal).filter(l, within(l, '2h')).take(2)", "pending[0].spec.signerName", "pending[0].spec.username"]
since: pending[-1]

summary: >-
  Nobody has approved the kubelet serving certificate of {{ brief(nodes) }} ({{ plural(pending, 'request') }}, the oldest
  {{ ago(pending[-1]) }} old). Without one, logs, exec and metrics fail for pods there.
explanation: >-
  The machine approver signs off a serving certificate only if a Machine vouches for every name and address in it, or if it
  renews a certificate that is still valid. On user-provisioned nodes, and after an address or host name changes, that
  fails. With too many requests pending, the approver ignores them all.
remedy: >-
  Check that the requests come from your nodes and approve them. If the approver names a mismatch, correct the node's name
  or address, or the fault returns at the next renewal.
commands:
  - run: oc get csr {{ pending.take(20).map(r, name(r)) }}
    note: See who made the requests
  - run: oc adm certificate approve {{ pending.take(20).map(r, name(r)) }}
    note: Approve them, only if they come from your nodes
warning: An approved request lets its sender pose as every name and address in it.
verify:
  run: oc adm node-logs {{ nodes[0] }} -u kubelet --tail=1
  expect: It prints a line of the log, and no TLS error.
  within: 2m
references:
  - {title: TLS internal error on logs and exec, url: "https://access.redhat.com/solutions/4307511"}
  - {title: MachineApproverMaxPendingCSRsReached, url: "https://access.redhat.com/solutions/5658021"}

tests:
  base:
    objects:
      CertificateSigningRequest csr-a:
        metadata: {creationTimestamp: now-90m}
        spec: {signerName: kubernetes.io/kubelet-serving, username: "system:node:worker-0"}
  fires:
    - name: nobody approves it
      logs:
        openshift-cluster-machine-approver/approver/machine-approver-controller: "csr-a: DNS name 'w0' not in machine names: worker-0"
      says: [certificate of worker-0, not in machine names]
    - name: the approver refuses it outright
      logs:
        openshift-cluster-machine-approver/approver/machine-approver-controller: "csr-a: Unrecoverable serving cert error, cannot approve: too few usages"
      says: [too few usages]
    - name: it has waited half an hour, and nothing fails yet
      objects:
        CertificateSigningRequest csr-a: {metadata: {creationTimestamp: now-30m}}
      logs:
        openshift-cluster-machine-approver/approver/machine-approver-controller: >-
          csr-a: DNS name 'w0' not in machine names: worker-0
      severity: warning
    - name: calls to the kubelet fail
      objects:
        CertificateSigningRequest csr-a: {metadata: {creationTimestamp: now-5h}}
      logs:
        openshift-cluster-machine-approver/approver/machine-approver-controller: >-
          csr-a: DNS name 'w0' not in machine names: worker-0
        openshift-monitoring/metrics-server-a/metrics-server: >-
          Get "https://10.0.0.5:10250/metrics/resource": remote error: tls: internal error
      says: [internal error]
  silent:
    - name: just made
      objects:
        CertificateSigningRequest csr-a: {metadata: {creationTimestamp: now-2m}}
    - name: a later request was approved
      objects:
        CertificateSigningRequest csr-b:
          metadata: {creationTimestamp: now-20m}
          spec: {signerName: kubernetes.io/kubelet-serving, username: "system:node:worker-0"}
          status: {conditions: [{type: Approved, status: "True"}]}
    - name: an old request that the node has not repeated
      objects:
        CertificateSigningRequest csr-a: {metadata: {creationTimestamp: now-5h}}
      logs:
        openshift-cluster-machine-approver/approver/machine-approver-controller: >-
          csr-a: DNS name 'w0' not in machine names: worker-0
