id: etcd.database-fragmented
title: A large etcd database is mostly free pages
severity: info
confidence: proven
is: advice

for: EtcdStatus
let:
  member: list('EtcdMember').find(m, object.Endpoint in m.clientURLs)
  pod: ref('Pod', 'openshift-etcd', 'etcd-' + member.name)
when:
  - object.Status.dbSize > quantity('1Gi')
  - object.Status.dbSizeInUse * 2 < object.Status.dbSize
group: "'etcd'"
subjects: [pod, "ref('ClusterOperator', 'etcd')"]
cite: [object.Status.dbSize, object.Status.dbSizeInUse]

summary: >-
  The etcd member at {{ object.Endpoint }} uses only {{ formatBytes(object.Status.dbSizeInUse) }} of its
  {{ formatBytes(object.Status.dbSize) }} database file.
explanation: >-
  Compaction frees pages inside the file, and only defragmenting returns them. Free pages count against the quota. The etcd
  operator defragments by itself from 45% unused, but only while every member is healthy.
remedy: If the operator does not do it, defragment one member at a time, the leader last.
commands:
  - run: oc exec {{ cli(pod) }} -c etcdctl -- etcdctl endpoint health --cluster
    note: Check that all members are healthy
  - run: >-
      oc exec {{ cli(pod) }} -c etcdctl -- env -u ETCDCTL_ENDPOINTS etcdctl --command-timeout=60s --endpoints=https://localhost:2379
      defrag
    note: Defragment this member, only if the operator does not do it
warning: A member answers nothing while it is defragmented.
verify:
  run: oc exec {{ cli(pod) }} -c etcdctl -- etcdctl endpoint status -w table
  expect: The member's database is smaller.
  within: 2m
references:
  - {title: Compacting and defragmenting etcd, url: "https://access.redhat.com/solutions/5564771"}

tests:
  fires:
    - name: three quarters unused
      files:
        etcd_info/endpoint_status.json: '[{"Endpoint":"https://10.0.0.1:2379","Status":{"dbSize":4294967296,"dbSizeInUse":1073741824}}]'
      says: [4.00 GiB]
  silent:
    - name: a small database
      files:
        etcd_info/endpoint_status.json: '[{"Endpoint":"https://10.0.0.1:2379","Status":{"dbSize":115855360,"dbSizeInUse":43631360}}]'
    - name: a large database that is in use
      files:
        etcd_info/endpoint_status.json: '[{"Endpoint":"https://10.0.0.1:2379","Status":{"dbSize":4294967296,"dbSizeInUse":4000000000}}]'
