id: etcd.member-data-damaged
title: An etcd member cannot start because its data is damaged
severity: error
confidence: proven
is: etcd
supersedes: [etcd.member-down, generic.crash-loop]

for: Pod
logs:
  damage:
    pattern: >-
      walpb: crc mismatch|wal: crc mismatch|failed to recover v3 backend from snapshot|recovering backend from snapshot error|Was the raft log corrupted|freepages: failed to get all reachable pages|wal: max entry size limit exceeded|failed to open database|invalid freelist page|wal: file not found|failed to find database snapshot file|failed to read WAL|page \d+ already freed|Page expected to be: \d+
    namespace: openshift-etcd
let:
  lines: hits(damage, object)
  node: object.spec.nodeName
  peer: etcdPeers(node)[0]
  canReplace: etcdCanSpare(node)
when:
  - ns(object) == 'openshift-etcd' && ready(object) == false
  - within(lines[0], '1h')
subjects: [object, "ref('ClusterOperator', 'etcd')", "ref('Node', object.spec.nodeName)"]
cite: [lines.take(2)]
since: condition(object, 'Ready')

summary: "{{ name(object) }} exits at start because it cannot read its data in /var/lib/etcd."
explanation: >-
  The write-ahead log, a snapshot or the database file is corrupt or missing. Power loss, a full disk, storage that
  acknowledges writes before it holds them, and a VM reverted to a snapshot all do this. The member cannot repair itself,
  but it can be given a fresh copy by the others.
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
      Pod openshift-etcd/etcd-master-2: {spec: {nodeName: master-2}, status: {conditions: [{type: Ready, status: "True"}]}}
      Pod openshift-etcd/etcd-master-0: {spec: {nodeName: master-0}, status: {conditions: [{type: Ready, status: "True"}]}}
    logs:
      openshift-etcd/etcd-master-1/etcd/previous: '{"level":"fatal","msg":"discovery failed","error":"walpb: crc mismatch"}'
    files:
      etcd_info/member_list.json: '{"members":[{"ID":18044478200504924924,"name":"master-1"}]}'
  fires:
    - name: a corrupt write-ahead log
      says: ["walpb: crc mismatch", member remove fa6add51d2603afc, Turn off the quorum guard, Turn the quorum guard on again]
    - name: only the termination message was collected
      logs: {openshift-etcd/etcd-master-1/etcd/previous: ""}
      objects:
        Pod openshift-etcd/etcd-master-1:
          status: {containerStatuses: [{name: etcd, lastState: {terminated: {exitCode: 1, finishedAt: now-2m, message: "opening the log\nfatal: walpb: crc mismatch\n"}}}]}
      says: ["message: opening the log fatal: walpb: crc mismatch"]
    - name: a sole member keeps its data
      objects: {Pod openshift-etcd/etcd-master-0: null, Pod openshift-etcd/etcd-master-2: null}
      says: [Leave this member and its data as they are]
    - name: a second member is down
      objects:
        Pod openshift-etcd/etcd-master-2: {status: {conditions: [{type: Ready, status: "False"}]}}
      logs: {openshift-etcd/etcd-master-2/etcd: started}
      says: [Leave this member and its data as they are]
  silent:
    - name: since replaced
      objects:
        Pod openshift-etcd/etcd-master-1: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: an error of yesterday, and down for another reason
      logs:
        openshift-etcd/etcd-master-1/etcd/previous: "now-1d walpb: crc mismatch"
