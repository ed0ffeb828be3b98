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
  peer: list('Pod', 'openshift-etcd').find(p, name(p) == 'etcd-' + p.spec.nodeName && ready(p))
  member: list('EtcdMember').find(m, m.name == object.spec.nodeName)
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
  While the others have quorum, take a backup and replace this member by the documented procedure for a crash-looping one: stop it, move
  /var/lib/etcd aside, remove it from the member list{{ member == null ? '' : ' with `etcdctl member remove ' + hex(member.ID) + '`' }},
  and force a redeployment. With no healthy member left, restore a backup.
commands:
  - oc exec {{ cli(peer) }} -c etcdctl -- etcdctl member list -w table
warning: Removing the wrong member, or one of only two that work, loses quorum.
references:
  - {title: Replacing an unhealthy etcd member, url: "https://docs.openshift.com/container-platform/4.5/backup_and_restore/replacing-unhealthy-etcd-member.html"}

tests:
  base:
    objects:
      Pod openshift-etcd/etcd-master-1: {spec: {nodeName: master-1}, status: {conditions: [{type: Ready, status: "False"}]}}
      Pod openshift-etcd/etcd-master-0: {spec: {nodeName: master-0}, status: {conditions: [{type: Ready, status: "True"}]}}
    logs:
      openshift-etcd/etcd-master-1/etcd/previous: '{"level":"fatal","msg":"discovery failed","error":"walpb: crc mismatch"}'
    files:
      etcd_info/member_list.json: '{"members":[{"ID":18044478200504924924,"name":"master-1"}]}'
  fires:
    - name: a corrupt write-ahead log
      says: ["walpb: crc mismatch", member remove fa6add51d2603afc]
    - name: only the termination message was collected
      logs: {openshift-etcd/etcd-master-1/etcd/previous: ""}
      objects:
        Pod openshift-etcd/etcd-master-1:
          status: {containerStatuses: [{name: etcd, lastState: {terminated: {exitCode: 1, finishedAt: now-2m, message: "opening the log\nfatal: walpb: crc mismatch\n"}}}]}
      says: ["message: opening the log fatal: walpb: crc mismatch"]
  silent:
    - name: since replaced
      objects:
        Pod openshift-etcd/etcd-master-1: {status: {conditions: [{type: Ready, status: "True"}]}}
