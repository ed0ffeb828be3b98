id: certificate.etcd-signer-expiring
title: The authority that signs etcd's certificates is nearing its end
severity: warning
confidence: proven
is: advice

for: Alert
when:
  - object.labels.alertname in ['etcdSignerCAExpirationWarning', 'etcdSignerCAExpirationCritical'] && object.state == 'firing'
group: "'signer'"
subjects: ["ref('Secret', 'openshift-etcd', 'etcd-signer')", "ref('ClusterOperator', 'etcd')"]
cite: [object]
since: object

summary: >-
  etcd's signer has less than {{ siblings.exists(a, a.labels.alertname.endsWith('Critical')) ? 'a year' : 'two years' }} left.
explanation: When the signer expires, so does every certificate between the members and the API servers, and the cluster stops.
remedy: Take an etcd backup, then follow the signer rotation procedure for your release.
warning: Rotation restarts etcd and the API servers, one node at a time.
verify:
  expect: The alert {{ object.labels.alertname }} stops, and the etcd operator is no longer progressing.
  within: 1h
references:
  - {title: Rotating etcd's signers, url: "https://access.redhat.com/solutions/7003549"}
  - {title: Runbook for etcdSignerCAExpirationCritical, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdSignerCAExpirationCritical.md"}

tests:
  fires:
    - name: under a year
      alerts: [{alertname: etcdSignerCAExpirationCritical}]
      says: [less than a year]
  silent:
    - name: only pending
      alerts: [{alertname: etcdSignerCAExpirationWarning, state: pending}]
