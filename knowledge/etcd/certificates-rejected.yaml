id: etcd.certificates-rejected
title: etcd's members or clients refuse each other's certificates
severity: error
confidence: likely
is: certificate
causes: [static-pod]
supersedes: [etcd.member-down]

for: cluster
logs:
  rejected: {pattern: '(rejected connection|prober detected unhealthy|health check for peer|authentication handshake failed).*x509: certificate', namespace: openshift-etcd}
  remote: {pattern: 'rejected connection.*tls: (bad|expired) certificate', namespace: openshift-etcd}
let:
  operator: ref('ClusterOperator', 'etcd')
  lines: (hits(rejected) + hits(remote)).filter(l, count(l, '15m') >= 3 && !l.contains(' is before '))
  down: list('Pod', 'openshift-etcd').filter(p, name(p) == 'etcd-' + p.spec.nodeName && !ready(p))
when:
  - size(lines) > 0
  # A stray client with a wrong certificate does no harm.
  - size(down) > 0 || ready(operator) == false
subjects: [down, operator, "lines.map(l, l.writer)", "down.map(p, ref('Secret', 'openshift-etcd', 'etcd-peer-' + p.spec.nodeName))"]
cite: [lines, "failing(operator)[0]"]

summary: >-
  TLS handshakes with etcd fail on a certificate{{ size(down) > 0 ? ', and ' + brief(down) + ' is not ready' : '' }}.
explanation: >-
  Each member has peer, serving and metrics certificates made for its node's addresses. They stop fitting when a node is
  replaced under the same name, changes its address, is restored with older files, or misses a rotation.
remedy: Take a backup. Delete the three Secrets of the member at fault, so that the operator issues them again, and force a redeployment.
commands:
  - >-
    oc delete secret -n openshift-etcd {{ down.flatMap(p, ['etcd-peer-', 'etcd-serving-', 'etcd-serving-metrics-'].map(s, s +
    p.spec.nodeName)) }} # after a backup, and only for the member at fault
  - >-
    oc patch etcd {{ size(down) > 0 ? 'cluster' : null }} --type merge -p "{\"spec\":{\"forceRedeploymentReason\":\"certificates-$(date
    +%s)\"}}" # once the Secrets are back
warning: A redeployment restarts each member in turn, and the API is down meanwhile if only two work.
references:
  - {title: etcd certificates, url: "https://docs.openshift.com/container-platform/4.16/security/certificate_types_descriptions/etcd-certificates.html"}
  - {title: Checking when etcd's certificates expire, url: "https://access.redhat.com/solutions/7000968"}

tests:
  base:
    objects:
      Pod openshift-etcd/etcd-master-1: {spec: {nodeName: master-1}, status: {conditions: [{type: Ready, status: "False"}]}}
      ClusterOperator etcd: {status: {conditions: [{type: Available, status: "True"}]}}
    logs:
      openshift-etcd/etcd-master-1/etcd: '30x {"msg":"rejected connection","error":"remote error: tls: bad certificate"}'
  fires:
    - name: a member is shut out
      says: [etcd-peer-master-1]
  silent:
    - name: all members are well
      objects:
        Pod openshift-etcd/etcd-master-1: {status: {conditions: [{type: Ready, status: "True"}]}}
