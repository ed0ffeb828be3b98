id: etcd.corruption-alarm
title: etcd has found that its members hold different data
severity: critical
confidence: proven
is: etcd

for: EtcdAlarm
let:
  member: list('EtcdMember').find(m, hex(m.ID) == hex(object.memberID))
when:
  - object.alarm == 2 || object.alarm == 'CORRUPT'
group: "'etcd'"
subjects: ["ref('Pod', 'openshift-etcd', 'etcd-' + member.name)", "ref('ClusterOperator', 'etcd')"]
echoes: ['etcdserver: corrupt cluster']
cite: ["list('EtcdStatus').flatMap(s, s.Status.errors).take(1)", object]

summary: etcd has raised its CORRUPT alarm for member {{ first(member.name, hex(object.memberID)) }}, and refuses requests.
explanation: >-
  The leader compares hashes of the members' data and raises this alarm when they differ. Disarming it without replacing the
  odd member lets the API give different answers to the same question.
remedy: Back up every member's data, find the one whose hash differs, replace it, and only then disarm the alarm.
commands:
  - run: oc exec -n openshift-etcd etcd-{{ member.name }} -c etcdctl -- etcdctl endpoint hashkv --cluster -w table
    note: Compare the hashes of the members' data
warning: Replacing a member discards its copy of the data.
verify:
  run: oc exec -n openshift-etcd etcd-{{ member.name }} -c etcdctl -- etcdctl alarm list
  expect: It prints nothing, and the hashes agree.
  within: 30m
references:
  - {title: Replacing an unhealthy etcd member, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.22/html/backup_and_restore/control-plane-backup-and-restore#replacing-unhealthy-etcd-member"}

tests:
  fires:
    - name: the alarm is raised
      files: {etcd_info/alarm_list.json: '{"alarms":[{"memberID":255,"alarm":2}]}'}
      says: [member ff]
  silent:
    - name: the alarm for space
      files: {etcd_info/alarm_list.json: '{"alarms":[{"memberID":255,"alarm":1}]}'}
      instead: [etcd.database-full]
