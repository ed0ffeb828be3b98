id: etcd.database-full
title: The etcd database has reached its quota, and refuses writes
severity: critical
confidence: proven
is: etcd
supersedes: [etcd.database-near-quota, etcd.database-fragmented, etcd.member-down, etcd.slow-requests]

for: cluster
logs:
  refused: {pattern: 'database space exceeded', namespace: 'openshift-*'}
let:
  alarms: list('EtcdAlarm').filter(a, a.alarm == 1 || a.alarm == 'NOSPACE')
  statuses: list('EtcdStatus').flatMap(s, s.Status.errors).filter(e, e.contains('NOSPACE'))
  health: list('EtcdHealth').map(h, h.error).filter(e, e.contains('NOSPACE'))
  lines: hits(refused).filter(l, within(l, '15m'))
  reported: list('ClusterOperator').flatMap(o, failing(o)).filter(c, c.contains('database space exceeded'))
  members: etcdPods()
  leader: ifCollected(list('EtcdStatus')).find(s, s.Status.leader == s.Status.header.member_id && s.Status.leader != null)
  leaderLast: "members.sortBy(p, leader.Endpoint.contains(['/' + p.status.podIP + ':', '[' + p.status.podIP + ']']) ? 1 : 0)"
  largest: list('EtcdStatus').sortBy(s, s.Status.dbSize)[-1].Status.dbSize
  counts: list('EtcdObjectCounts')[0]
when:
  - size(alarms) > 0 || size(statuses) > 0 || size(health) > 0 || size(lines) > 0 || size(reported) > 0
subjects: [members, "ref('ClusterOperator', 'etcd')"]
affects:
  - >-
    ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler', 'cluster-version', 'etcd-operator']
    .flatMap(n, [] + list('Pod', 'openshift-' + n)).filter(p, !finished(p))
  - ref('Namespace', 'openshift-cluster-version')
echoes: ['database space exceeded|etcdserver: no space', '[Ll]eader ?election lost|failed to renew lease', 'error budget']
cite: ["first(statuses[0], health[0], alarms[0])", "lines[0]", "reported[0]", largest, counts, "alerts('etcdDatabaseQuotaLowSpace')[0]"]

summary: >-
  etcd is out of space{{ first(largest, null) == null ? '' : ' at ' + formatBytes(largest) }} and refuses every write.
  No status can be updated either, so operators may look healthier than they are.
explanation: >-
  When a member's database reaches its quota, etcd raises the NOSPACE alarm and accepts only reads and deletions. The alarm
  stays until it is disarmed, even once space is free. Runaway events, secrets, jobs or pipeline runs are the usual filling.
remedy: >-
  Stop what creates the excess objects. Compact to the current revision, defragment every member, one at a time with the
  leader last, and disarm the alarm. Once writes work again, delete the excess objects, and compact and defragment once more.
commands:
  - {use: "backUpEtcd(members[0])"}
  - run: oc exec {{ cli(members[0]) }} -c etcdctl -- etcdctl endpoint status -w table
    note: Show each member's size, and the leader
  - run: >-
      oc exec {{ cli(members[0]) }} -c etcdctl -- sh -c 'etcdctl compact $(etcdctl endpoint status -w fields | grep -m1 \"Revision\" | tr
      -dc 0-9)'
    note: Drop the history before the current revision
  - run: >-
      for pod in {{ leaderLast.map(p, name(p)) }}; do oc exec -n openshift-etcd "$pod" -c etcdctl -- env -u ETCDCTL_ENDPOINTS etcdctl
      --command-timeout=60s --endpoints=https://localhost:2379 defrag || break; sleep 60; done
    note: Defragment the members in turn, the leader last
  - run: oc exec {{ cli(members[0]) }} -c etcdctl -- etcdctl alarm disarm
    note: Disarm the alarm
warning: A member answers nothing while it is defragmented, so never do two at once.
verify:
  run: oc exec {{ cli(members[0]) }} -c etcdctl -- etcdctl alarm list
  expect: It prints nothing, and the cluster accepts writes again.
  within: 2m
references:
  - {title: Compacting and defragmenting etcd, url: "https://access.redhat.com/solutions/5564771"}
  - {title: Finding what fills etcd, url: "https://access.redhat.com/solutions/6970015"}

tests:
  base:
    objects:
      Pod openshift-etcd/etcd-master-0: {spec: {nodeName: master-0}}
    logs:
      openshift-etcd/etcd-master-0/etcd: started
  fires:
    - name: the alarm is raised
      files:
        etcd_info/endpoint_status.json: '[{"Endpoint":"https://10.0.0.1:2379","Status":{"dbSize":8589975552,"errors":["memberID:1 alarm:NOSPACE "]}}]'
      subject: Pod openshift-etcd/etcd-master-0
      says: ["alarm:NOSPACE", 8.00 GiB]
    - name: only clients show it
      logs:
        openshift-kube-scheduler/scheduler/scheduler: "Failed to update lock: etcdserver: mvcc: database space exceeded"
      says: [database space exceeded]
    - name: every member is defragmented, the leader last
      objects:
        Pod openshift-etcd/etcd-master-0: {status: {podIP: 10.0.0.1}}
        Pod openshift-etcd/etcd-master-1: {spec: {nodeName: master-1}, status: {podIP: 10.0.0.2}}
      files:
        etcd_info/endpoint_status.json: '[{"Endpoint":"https://10.0.0.1:2379","Status":{"header":{"member_id":7},"leader":7,"errors":["alarm:NOSPACE"]}}]'
      says: [etcdctl compact, for pod in etcd-master-1 etcd-master-0]
  silent:
    - name: fixed yesterday
      files: {etcd_info/alarm_list.json: "{}"}
      logs:
        openshift-kube-scheduler/scheduler/scheduler: "now-1d etcdserver: mvcc: database space exceeded"
