id: etcd.leader-churn
title: etcd keeps electing a new leader
severity: warning
confidence: possible
is: etcd

for: cluster
logs:
  elected: {pattern: 'elected leader [0-9a-f]+ at term', namespace: openshift-etcd}
let:
  lines: hits(elected).filter(l, count(l, '1h') > 3)
  firing: alerts('etcdHighNumberOfLeaderChanges')
  members: etcdPods()
when:
  - size(lines) > 0 || size(firing) > 0
unless:
  # Each restart of a member may cause an election, and replays the old ones into its log.
  - members.exists(p, containers(p).exists(c, c.name == 'etcd' && within(c.state.running.startedAt, '1h')))
subjects: ["ref('ClusterOperator', 'etcd')", members]
echoes: ['etcdserver: (request timed out|leader changed)', '[Ll]eader ?election lost|failed to renew lease']
cite: [lines, firing.take(1)]

summary: >-
  etcd changed its leader {{ first(lines, null) == null ? 'often' : count(lines[0], '1h') + ' times in the last hour' }}, though no member restarted.
explanation: >-
  A follower calls an election when it hears nothing from the leader for about a second, and writes fail until it is over.
  The leader may be stalled by its disk, starved of CPU or paused by its hypervisor, or the network may lose its heartbeats.
remedy: Compare the times of the elections with disk latency, CPU steal and packet loss on the control-plane nodes.
verify:
  run: oc exec {{ cli(members[0]) }} -c etcdctl -- etcdctl endpoint status -w table
  expect: The Raft term stops rising.
  within: 1h
references:
  - {title: etcd tunables and network latency, url: "https://access.redhat.com/articles/7010406"}
  - {title: Graphing etcd's performance metrics, url: "https://access.redhat.com/solutions/5489721"}

tests:
  base:
    objects:
      Pod openshift-etcd/etcd-master-0: {spec: {nodeName: master-0}}
    logs:
      openshift-etcd/etcd-master-0/etcd: '6x {"msg":"raft.node: 1a elected leader 2b at term 214"}'
  fires:
    - name: six elections in an hour
      says: [6 times]
  silent:
    - name: a rollout
      objects:
        Pod openshift-etcd/etcd-master-0:
          status: {containerStatuses: [{name: etcd, state: {running: {startedAt: now-20m}}}]}
    - name: one election
      logs:
        openshift-etcd/etcd-master-0/etcd: '{"msg":"raft.node: 1a elected leader 2b at term 214"}'
