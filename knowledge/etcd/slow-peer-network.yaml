id: etcd.slow-peer-network
title: The network between etcd members is slow or drops traffic
severity: warning
confidence: likely
is: etcd
supersedes: [etcd.leader-churn]

for: cluster
logs:
  dropped: {pattern: 'sending buffer is full', namespace: openshift-etcd}
let:
  lines: hits(dropped).filter(l, count(l, '30m') >= 10)
  firing: alerts('etcdMemberCommunicationSlow')
  members: etcdPods()
when:
  - size(firing) > 0 || size(lines) > 0
unless:
  # Messages for a member that is down, or was just restarted, pile up in the same way.
  - first(firing, null) == null && members.exists(p, !ready(p) || within(condition(p, 'Ready'), '35m'))
subjects: ["firing.map(a, about(a))", "lines.map(l, l.writer)", members, "ref('ClusterOperator', 'etcd')"]
echoes: ['etcdserver: (request timed out|leader changed)', '[Ll]eader ?election lost|failed to renew lease']
cite: [firing.take(2), lines]

summary: etcd members are running, but their messages to each other are delayed or dropped.
explanation: >-
  Every write waits for a second member, and a follower that misses heartbeats calls an election. Packet loss, a saturated
  link, an MTU mismatch or members placed far apart all do this. So does a peer whose disk is too slow to take messages in.
remedy: Measure latency and loss between the control-plane nodes, and look for errors and drops on their interfaces.
commands:
  - run: oc exec {{ cli(members[0]) }} -c etcdctl -- etcdctl endpoint health -w table
    note: Show how long each member takes to answer
  - run: oc debug node/{{ members[0].spec.nodeName }} -- ip -s link
    note: Show the errors and drops of the node's interfaces
verify:
  run: oc logs {{ cli(members[0]) }} -c etcd --since=30m | grep -c 'sending buffer is full'
  expect: It prints 0.
  within: 30m
references:
  - {title: etcd tunables and network latency, url: "https://access.redhat.com/articles/7010406"}
  - {title: Measuring the network between nodes with iPerf, url: "https://access.redhat.com/solutions/6129701"}

tests:
  base:
    objects:
      Pod openshift-etcd/etcd-master-0: {spec: {nodeName: master-0}, status: {conditions: [{type: Ready, status: "True"}]}}
    logs:
      openshift-etcd/etcd-master-0/etcd: '30x {"msg":"dropped internal Raft message since sending buffer is full (overloaded network)"}'
  fires:
    - name: messages dropped between running members
      says: [sending buffer is full]
  silent:
    - name: the peer is down
      objects:
        Pod openshift-etcd/etcd-master-1: {spec: {nodeName: master-1}, status: {conditions: [{type: Ready, status: "False"}]}}
    - name: one dropped message
      logs:
        openshift-etcd/etcd-master-0/etcd: '{"msg":"dropped internal Raft message since sending buffer is full"}'
