id: etcd.slow-requests
title: etcd takes seconds to answer
severity: warning
confidence: possible
is: etcd

for: cluster
logs:
  # Only whole seconds: applies of a few hundred milliseconds are found on every healthy cluster.
  apply: {pattern: 'apply request took too long","took":"[0-9.m]*[0-9]s"|took too long \([0-9.m]*[0-9]s\) to execute', namespace: openshift-etcd}
let:
  slow: hits(apply).filter(l, count(l, '1h') >= 10 && within(l, '30m'))
  firing: ifCollected(alerts(['etcdGRPCRequestsSlow', 'etcdGRPCReadRequestsSlow', 'etcdGRPCWriteRequestsSlow']))
  members: distinct(slow.map(l, l.writer) + firing.map(a, about(a))).filter(p, p != null)
when:
  - size(slow) > 0 || size(firing) > 0
adjust:
  - {when: "count(slow, '1h') >= 100 || size(firing) > 0", severity: error}
subjects: ["ref('ClusterOperator', 'etcd')", members, "members.map(p, ref('Node', p.spec.nodeName))"]
echoes: ['etcdserver: request timed out', '[Ll]eader ?election lost|failed to renew lease', 'error budget']
cite: [slow, firing]

summary: >-
  etcd is slow to answer{{ size(members) > 0 ? ' on ' + brief(members) : '' }}.
  {{ first(slow, null) == null ? '' : plural(count(slow, '1h'), 'request') + ' took over a second in the last hour.' }}
  Nothing collected shows the disk to be the cause.
explanation: >-
  Requests that are slow while disk syncs are not point at a control-plane node short of CPU or memory, at a large or
  fragmented database, or at a client that lists many objects at once. The `request` of each log line names the keys read.
remedy: See which keys the slow requests read, and how busy the control-plane nodes are.
commands:
  - run: oc adm top nodes -l node-role.kubernetes.io/master
    note: Show how busy the control-plane nodes are
verify:
  run: oc logs {{ cli(members[0]) }} -c etcd --since=30m | grep 'took too long'
  expect: No request took over a second.
  within: 30m
references:
  - {title: Diagnosing etcdGRPCRequestsSlow, url: "https://access.redhat.com/solutions/6985052"}
  - {title: Troubleshooting etcd performance, url: "https://access.redhat.com/articles/6271341"}

tests:
  base:
    objects:
      Pod openshift-etcd/etcd-master-1: {spec: {nodeName: master-1}}
  fires:
    - name: many applies over a second
      logs:
        openshift-etcd/etcd-master-1/etcd: '20x {"msg":"apply request took too long","took":"2.74s"}'
      says: [20 requests]
    - name: hundreds of them
      logs:
        openshift-etcd/etcd-master-1/etcd: '300x {"msg":"apply request took too long","took":"2.74s"}'
      severity: error
  silent:
    - name: the usual few hundred milliseconds
      logs:
        openshift-etcd/etcd-master-1/etcd: '500x {"msg":"apply request took too long","took":"351.2ms"}'
