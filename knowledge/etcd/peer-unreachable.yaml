id: etcd.peer-unreachable
title: An etcd member runs, but the network between it and its peers is cut
severity: error
confidence: likely
is: etcd
supersedes: [etcd.member-down, etcd.slow-peer-network, etcd.leader-churn]

for: Pod
logs:
  cut: {pattern: ':2380: (i/o timeout|connect: no route to host|connect: connection timed out)', namespace: openshift-etcd}
let:
  node: nodeOf(object)
  lines: hits(cut).filter(l, count(l, '15m') >= 3 && (l.writer == object || l.contains(object.status.podIP + ':2380')))
when:
  - ns(object) == 'openshift-etcd' && name(object) == 'etcd-' + object.spec.nodeName
  - ready(object) == false || failing(ref('ClusterOperator', 'etcd')).contains(object.spec.nodeName + ' is unhealthy')
  - ready(node) && !within(condition(node, 'Ready'), '15m')
  - size(lines) > 0
subjects: [object, "ref('ClusterOperator', 'etcd')", node]
cite: [lines.take(2)]

summary: Connections on port 2380 between {{ name(object) }} and its peers get no answer, though its node is ready.
explanation: >-
  A port on which nothing listens refuses at once. A timeout or "no route to host" between nodes that are up means that
  something drops the traffic: a firewall, a security group, or a wrong route or netmask.
remedy: Open TCP ports 2379 and 2380 in both directions between all control-plane nodes.
commands:
  - run: oc debug node/{{ name(node) }} -- chroot /host ip route
    note: Show the node's routes
verify:
  run: oc get clusteroperator etcd
  expect: The operator is available, and neither progressing nor degraded. A rollout takes some minutes for each member.
  within: 20m
references:
  - {title: Runbook for etcdMembersDown, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdMembersDown.md"}

tests:
  base:
    objects:
      Node master-1: {status: {conditions: [{type: Ready, status: "True"}]}}
      Pod openshift-etcd/etcd-master-1: {spec: {nodeName: master-1}, status: {conditions: [{type: Ready, status: "False"}]}}
    logs:
      openshift-etcd/etcd-master-1/etcd: '30x {"msg":"prober detected unhealthy status","error":"dial tcp 10.0.0.1:2380: i/o timeout"}'
  fires:
    - name: a firewall
      says: [i/o timeout]
  silent:
    - name: the node is down
      objects:
        Node master-1: {status: {conditions: [{type: Ready, status: Unknown}]}}
    - name: it has joined since
      objects:
        Pod openshift-etcd/etcd-master-1: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: down with no sign of the network
      logs:
        openshift-etcd/etcd-master-1/etcd: started
    - name: a guard pod at the member's address
      objects:
        Pod openshift-etcd/etcd-master-1: {status: {conditions: [{type: Ready, status: "True"}]}}
        Pod openshift-etcd/etcd-guard-master-1:
          spec: {nodeName: master-1}
          status: {podIP: "10.0.0.1", conditions: [{type: Ready, status: "False"}]}
