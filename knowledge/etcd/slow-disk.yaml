id: etcd.slow-disk
title: The disk under an etcd member is too slow
severity: warning
confidence: proven
is: etcd
supersedes: [etcd.slow-requests, etcd.leader-churn]

for: cluster
logs:
  # The second wording is that of etcd 3.3 and of 3.4's plain-text logger.
  sync: {pattern: 'slow fdatasync|wal: sync duration of', namespace: openshift-etcd}
  heartbeat: {pattern: 'failed to send out heartbeat on time', namespace: openshift-etcd}
let:
  syncs: ifCollected(hits(sync)).filter(l, count(l, '1h') >= 3).sortBy(l, count(l, '1h')).reverse()
  beats: hits(heartbeat).filter(l, count(l, '1h') >= 10)
  firing: ifCollected(alerts(['etcdHighFsyncDurations', 'etcdHighCommitDurations']))
  operator: ref('ClusterOperator', 'etcd')
  reported: first(failing(operator), []).filter(c, c.contains('etcd disk metrics exceeded known'))
  members: distinct(syncs.map(l, l.writer) + firing.map(a, ref('Pod', 'openshift-etcd', a.labels.pod)) + beats.map(l, l.writer)).filter(p, p != null)
  severe: count(syncs, '1h') >= 10 || size(firing + reported) > 0
when:
  - size(syncs) > 0 || size(firing) > 0 || size(reported) > 0 || size(beats) > 0
adjust:
  - {when: severe, severity: error}
  - {when: size(syncs) == 0, confidence: likely}
subjects: [members, operator, "members.map(p, ref('Node', p.spec.nodeName))"]
affects:
  - >-
    !severe ? [] : ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler', 'apiserver', 'oauth-apiserver']
    .flatMap(n, [] + list('Pod', 'openshift-' + n)).filter(p, !finished(p))
echoes: ['etcdserver: (request timed out|leader changed)', '[Ll]eader ?election lost|failed to renew lease', 'error budget']
cite: [syncs.take(2), "beats[0]", firing.take(2), reported]
since: first(firing[0], syncs[0].first, beats[0].first)

summary: >-
  {{ size(members) > 0 ? brief(members) : 'etcd' }} {{ size(syncs + firing + reported) > 0 ? 'waits' : 'probably waits' }} too long for the disk.
  {{ first(syncs, null) == null ? '' : plural(count(syncs, '1h'), 'sync') + ' of the write-ahead log took over a second in the last hour; 10 ms is the most that etcd is built for.' }}
explanation: >-
  etcd acknowledges a write only once it is on disk. When that takes seconds, API requests time out, the leader misses its
  heartbeats, and controllers that cannot renew their leases restart. The usual causes are a shared or throttled
  datastore, hypervisor snapshots, and other I/O on the same disk.
remedy: >-
  Find what else uses that disk, and measure it with fio: the 99th percentile of fdatasync should be under 10 ms. If it is
  not, give /var/lib/etcd a dedicated SSD or a faster volume type.
commands:
  - run: oc debug node/{{ members[0].spec.nodeName }} -- chroot /host cat /proc/pressure/io /proc/diskstats
    note: Show the node's I/O pressure and disk counters
verify:
  run: oc logs {{ cli(members[0]) }} -c etcd --since=30m | grep -c -e 'slow fdatasync' -e 'heartbeat on time'
  expect: It prints 0.
  within: 30m
references:
  - {title: Checking the etcd disk with fio, url: "https://access.redhat.com/solutions/4885641"}
  - {title: What etcd requires of its storage, url: "https://access.redhat.com/solutions/4770281"}
  - {title: Graphing etcd's performance metrics, url: "https://access.redhat.com/solutions/5489721"}

tests:
  base:
    objects:
      Pod openshift-etcd/etcd-master-1: {spec: {nodeName: master-1}}
    logs:
      openshift-etcd/etcd-master-1/etcd: '12x {"level":"warn","msg":"slow fdatasync","took":"4.9s"}'
  fires:
    - name: slow syncs now
      subject: Pod openshift-etcd/etcd-master-1
      says: [slow fdatasync, 12 syncs]
      severity: error
    - name: only the alert was collected
      partial: true
      logs: {openshift-etcd/etcd-master-1/etcd: started}
      alerts: [{alertname: etcdHighFsyncDurations, pod: etcd-master-2}]
      says: [etcd-master-2]
      severity: error
    - name: only late heartbeats
      logs:
        openshift-etcd/etcd-master-1/etcd: '12x {"msg":"leader failed to send out heartbeat on time"}'
      confidence: likely
  silent:
    - name: a slow spell yesterday
      logs:
        openshift-etcd/etcd-master-1/etcd: 'now-1d 50x {"level":"warn","msg":"slow fdatasync","took":"4.9s"}'
    - name: one slow sync
      logs:
        openshift-etcd/etcd-master-1/etcd: '{"level":"warn","msg":"slow fdatasync","took":"1.1s"}'
