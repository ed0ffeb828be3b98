id: etcd.member-cannot-rejoin
title: An etcd member's data does not agree with the member list
severity: error
confidence: proven
is: etcd
supersedes: [etcd.member-down, generic.crash-loop]

for: Pod
logs:
  refusal:
    pattern: 'has already been bootstrapped|has been permanently removed from the cluster|cluster ID mismatch|not found in member list|dataDir has been destroyed'
    namespace: openshift-etcd
let:
  lines: hits(refusal, object)
  node: object.spec.nodeName
  peer: etcdPeers(node)[0]
  canReplace: etcdCanSpare(node)
when:
  - ns(object) == 'openshift-etcd' && ready(object) == false
  - within(lines[0], '1h')
unless:
  - within(object, '15m')
  - annotation(nodeOf(object), 'machine.openshift.io/machine') != null && list('Machine').exists(m, m.status.nodeRef.name == object.spec.nodeName && m.status.phase == 'Deleting')
adjust:
  - {when: "lines[0].contains('scaling problems')", confidence: possible}
subjects: [object, "ref('ClusterOperator', 'etcd')", "ref('Node', object.spec.nodeName)"]
cite: [lines.take(2)]
since: condition(object, 'Ready')

summary: "{{ name(object) }} cannot join the etcd cluster, whose member list does not match what this node holds."
explanation: >-
  A member is known by an id that lives in its data directory, and by its peer address. A node that was reinstalled,
  restored, removed from the list or given a new address no longer matches, and the others refuse it.
remedy: >-
  {{ canReplace ? 'The other members have quorum. Take a backup, stop this member, move its data aside and remove it from the member list,
  so that the operator adds it again with a fresh copy.' : 'Leave this member and its data as they are: nothing shows that the others
  could do without it. Bring back any other member that is down. If this is the only one, or most are lost for good, restore a backup.' }}
commands:
  - {use: checkEtcd(peer)}
  - {use: backUpEtcd(peer), when: canReplace}
  - {use: moveEtcdDataAside(node), when: canReplace}
  - {use: "removeEtcdMember(peer, etcdMemberOn(node))", when: canReplace}
  - {use: redeployEtcdMember(node), when: canReplace}
warning: Removing the wrong member loses quorum. Restart no other control-plane node until this member is back.
verify:
  run: oc get clusteroperator etcd
  expect: The operator is available, and neither progressing nor degraded. A rollout takes some minutes for each member.
  within: 20m
references:
  - {title: Replacing an unhealthy etcd member, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.22/html/backup_and_restore/control-plane-backup-and-restore#replacing-unhealthy-etcd-member"}

tests:
  base:
    objects:
      Pod openshift-etcd/etcd-master-1: {spec: {nodeName: master-1}, status: {conditions: [{type: Ready, status: "False"}]}}
    logs:
      openshift-etcd/etcd-master-1/etcd: '{"level":"fatal","error":"member 8e9e05c52164694d has already been bootstrapped"}'
  fires:
    - name: a reinstalled node
      says: [already been bootstrapped]
    - name: the operator may still add it
      logs:
        openshift-etcd/etcd-master-1/etcd: "member not found in member list, check operator logs for possible scaling problems"
      confidence: possible
  silent:
    - name: a new member waiting to be added
      objects:
        Pod openshift-etcd/etcd-master-1: {metadata: {creationTimestamp: now-3m}}
    - name: it has joined since
      objects:
        Pod openshift-etcd/etcd-master-1: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: an error of yesterday, and down for another reason
      logs:
        openshift-etcd/etcd-master-1/etcd: now-1d member 8e9e05c52164694d has already been bootstrapped
    - name: its Machine is being replaced
      objects:
        Node master-1: {metadata: {annotations: {machine.openshift.io/machine: openshift-machine-api/master-1}}}
        Machine openshift-machine-api/master-1: {status: {phase: Deleting, nodeRef: {name: master-1}}}
