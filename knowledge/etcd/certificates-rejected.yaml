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
  node: down[0].spec.nodeName
  peers: list('Pod', 'openshift-etcd').filter(p, name(p) == 'etcd-' + p.spec.nodeName && ready(p))
  canReissue: size(down) == 1 && size(peers) >= 2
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
remedy: >-
  {{ canReissue ? "Take a backup, delete the three Secrets of the member at fault so that the operator issues them again, and start a
  rollout." : 'Find which certificate is refused, and why. Unless one member alone is down and the others have quorum, ask support before
  deleting any Secret.' }}
commands:
  - "oc exec {{ cli(peers[0]) }} -c etcdctl -- etcdctl endpoint health --cluster # Check which members are unhealthy"
  - >-
    {{ canReissue ? 'oc' : null }} debug node/{{ peers[0].spec.nodeName }} -- chroot /host /usr/local/bin/cluster-backup.sh --force
    /home/core/assets/backup # Back up etcd from a healthy member
  - >-
    {{ canReissue ? 'oc' : null }} patch etcd/cluster --type merge -p
    '{"spec":{"unsupportedConfigOverrides":{"useUnsupportedUnsafeNonHANonProductionUnstableEtcd":true}}}' # Turn off the quorum guard,
    which allows no rollout while a member is down
  - >-
    {{ canReissue ? 'oc' : null }} delete secret -n openshift-etcd etcd-peer-{{ node }} etcd-serving-{{ node }} etcd-serving-metrics-{{
    node }} # Delete the member's certificates, which the operator issues again
  - >-
    {{ canReissue ? 'oc' : null }} patch etcd/cluster --type merge -p "{\"spec\":{\"forceRedeploymentReason\":\"certificates-$(date
    +%s)\"}}" # Start a rollout, once the Secrets are back
  - >-
    {{ canReissue ? 'oc' : null }} patch etcd/cluster --type merge -p '{"spec":{"unsupportedConfigOverrides":null}}' # Turn the quorum
    guard on again, once the member runs
warning: A redeployment restarts each member in turn, and the API is down meanwhile if only two work.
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
    - name: a sole member keeps its certificates
      objects: {Pod openshift-etcd/etcd-master-0: null, Pod openshift-etcd/etcd-master-2: null}
      says: [ask support before deleting any Secret]
  silent:
    - name: all members are well
      objects:
        Pod openshift-etcd/etcd-master-1: {status: {conditions: [{type: Ready, status: "True"}]}}
