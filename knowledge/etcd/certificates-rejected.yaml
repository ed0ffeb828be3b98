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
  down: etcdPods().filter(p, !ready(p))
  node: down[0].spec.nodeName
  canReissue: size(down) == 1 && etcdCanSpare(node)
  peer: etcdPeers(node)[0]
when:
  - size(lines) > 0
  # A stray client with a wrong certificate does no harm.
  - size(down) > 0 || ready(operator) == false
adjust:
  - {when: "canReissue && lines.exists(l, l.writer == down[0])", confidence: proven}
subjects: [down, operator, "lines.map(l, l.writer)", "down.map(p, ref('Secret', 'openshift-etcd', 'etcd-peer-' + p.spec.nodeName))"]
cite: [lines, "failing(operator)[0]"]

summary: >-
  TLS handshakes with etcd fail on a certificate{{ size(down) > 0 ? ', and ' + brief(down) + ' is not ready' : '' }}.
explanation: >-
  Each member has peer, serving and metrics certificates made for its node's addresses. They stop fitting when a node is
  replaced under the same name, changes its address, is restored with older files, or misses a rotation.
remedy: >-
  {{ canReissue ? "Take a backup, delete the three Secrets of the member at fault so that the operator issues them again, and start a rollout. Turn the quorum guard off for this, and on again afterwards." : 'Find which certificate is refused, and why. Unless one member alone is down and the others have quorum, ask support before
  deleting any Secret.' }}
commands:
  - {use: checkEtcd(peer)}
  - {use: backUpEtcd(peer), when: canReissue}
  - {use: redeployEtcdMember(node), when: canReissue}
warning: A redeployment restarts each member in turn, and the API is down meanwhile if only two work.
verify:
  run: oc get clusteroperator etcd
  expect: The operator is available, and neither progressing nor degraded. A rollout takes some minutes for each member.
  within: 20m
references:
  - {title: etcd certificates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/security_and_compliance/index#cert-types-etcd-certificates"}
  - {title: Checking when etcd's certificates expire, url: "https://access.redhat.com/solutions/7000968"}

tests:
  base:
    objects:
      Pod openshift-etcd/etcd-master-1: {spec: {nodeName: master-1}, status: {conditions: [{type: Ready, status: "False"}]}}
      Pod openshift-etcd/etcd-master-0: {spec: {nodeName: master-0}, status: {conditions: [{type: Ready, status: "True"}]}}
      Pod openshift-etcd/etcd-master-2: {spec: {nodeName: master-2}, status: {conditions: [{type: Ready, status: "True"}]}}
      ClusterOperator etcd: {status: {conditions: [{type: Available, status: "True"}]}}
    logs:
      openshift-etcd/etcd-master-1/etcd: '30x {"msg":"rejected connection","error":"remote error: tls: bad certificate"}'
  fires:
    - name: a member is shut out
      says: [etcd-peer-master-1, Turn off the quorum guard]
      confidence: proven
    - name: a sole member keeps its certificates
      objects: {Pod openshift-etcd/etcd-master-0: null, Pod openshift-etcd/etcd-master-2: null}
      says: [ask support before deleting any Secret]
    - name: a peer's certificate is not trusted
      logs:
        openshift-etcd/etcd-master-1/etcd: '30x {"msg":"rejected connection","error":"x509: certificate signed by unknown authority"}'
      says: [unknown authority]
      confidence: proven
  silent:
    - name: all members are well
      objects:
        Pod openshift-etcd/etcd-master-1: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: a member is down for another reason
      logs:
        openshift-etcd/etcd-master-1/etcd: started
