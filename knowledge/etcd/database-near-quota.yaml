id: etcd.database-near-quota
title: The etcd database is nearing its quota
severity: warning
confidence: proven
is: etcd
supersedes: [etcd.database-fragmented]

for: cluster
let:
  members: etcdPods()
  setting: members.flatMap(p, p.spec.containers).flatMap(c, c.env).find(e, e.name == 'ETCD_QUOTA_BACKEND_BYTES')
  largest: list('EtcdStatus').sortBy(s, s.Status.dbSize)[-1].Status
  quota: first(largest.dbSizeQuota, int(setting.value), quantity('8Gi'))
  percent: "first(largest.dbSize, null) == null ? 0 : int(100.0 * largest.dbSize / quota)"
  firing: alerts(['etcdDatabaseQuotaLowSpace', 'etcdBackendQuotaLowSpace', 'etcdExcessiveDatabaseGrowth'])
when:
  - size(firing) > 0 || largest.dbSize > 0 && percent >= 75
adjust:
  - {when: percent >= 90, severity: error}
subjects: [members, "ref('ClusterOperator', 'etcd')"]
cite: [largest.dbSize, largest.dbSizeInUse, firing.take(2), "list('EtcdObjectCounts')"]

summary: >-
  The etcd database {{ percent == 0 ? 'is growing towards its quota' : 'takes ' + formatBytes(largest.dbSize) + ', ' + percent + '% of its quota' }}.
  When it gets there, the cluster accepts no more writes.
explanation: >-
  The quota counts the whole file, including pages freed by compaction. If `dbSizeInUse` is much smaller than `dbSize`,
  defragmenting is enough. If not, something creates objects faster than they are removed.
versions: The quota is read from the member's status or pod, and taken as 8 GiB when neither gives it.
remedy: Find the most numerous kinds of object, stop their source, delete the excess, then defragment one member at a time.
commands:
  - run: >-
      oc exec {{ cli(members[0]) }} -c etcdctl -- etcdctl get / --prefix --keys-only | grep . | cut -d/ -f3 | sort | uniq -c | sort -rn |
      head
    note: Count the objects of each kind
warning: Take a backup before deleting anything. A member answers nothing while it is defragmented.
verify:
  run: oc exec {{ cli(members[0]) }} -c etcdctl -- etcdctl endpoint status -w table
  expect: Each database is well below its quota.
  within: 15m
references:
  - {title: Finding what fills etcd, url: "https://access.redhat.com/solutions/6970015"}

tests:
  base:
    objects:
      Pod openshift-etcd/etcd-master-0:
        spec: {nodeName: master-0, containers: [{env: [{name: ETCD_QUOTA_BACKEND_BYTES, value: "8589934592"}]}]}
    files:
      etcd_info/endpoint_status.json: '[{"Endpoint":"https://10.0.0.1:2379","Status":{"dbSize":7000000000}}]'
  fires:
    - name: four fifths full
      says: [81% of its quota]
      severity: warning
    - name: nearly full
      files:
        etcd_info/endpoint_status.json: '[{"Endpoint":"https://10.0.0.1:2379","Status":{"dbSize":8000000000}}]'
      severity: error
  silent:
    - name: the same size under a raised quota
      objects:
        Pod openshift-etcd/etcd-master-0:
          spec: {containers: [{env: [{name: ETCD_QUOTA_BACKEND_BYTES, value: "17179869184"}]}]}
