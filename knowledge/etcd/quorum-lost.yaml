id: etcd.quorum-lost
title: etcd has lost its quorum
severity: critical
confidence: likely
is: etcd

for: cluster
let:
  operator: ref('ClusterOperator', 'etcd')
  reported: failing(operator).filter(c, c.type == 'Available' && c.reason.contains('NoQuorum'))
  leaderless: list('EtcdStatus').flatMap(s, s.Status.errors).filter(e, e.contains('no leader'))
  firing: alerts(['etcdNoLeader', 'etcdInsufficientMembers'])
  down: etcdPods().filter(p, !ready(p))
  healthy: list('EtcdHealth').filter(h, h.health == true)
when:
  - size(reported) > 0 || size(leaderless) > 0 || size(firing) > 0
unless:
  # A health check is a consensus read, so one that passes proves a quorum.
  - size(healthy) > 0
subjects: [down, operator, "down.map(p, ref('Node', p.spec.nodeName))"]
echoes: ['etcdserver: (no leader|request timed out)']
cite: [reported, leaderless, firing]
since: first(reported[0], firing[0])

summary: Too few etcd members reach each other to elect a leader, so the cluster can store nothing.
explanation: >-
  etcd needs more than half of its members. Without them the API fails, though running pods go on running. A gather needs a
  working API, so if this one is complete the quorum may have just returned.
remedy: >-
  Start the control-plane nodes that are down, and check that ports 2379 and 2380 are open between them. Restore a backup
  only if most members are lost for good.
warning: Restoring a backup discards every change made since it was taken.
verify:
  run: oc get clusteroperator etcd
  expect: The operator is available, and neither progressing nor degraded. A rollout takes some minutes for each member.
  within: 20m
references:
  - {title: Backing up and restoring etcd, url: "https://access.redhat.com/solutions/5599961"}
  - {title: Disaster recovery, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/backup_and_restore/index#about-dr"}

tests:
  base:
    objects:
      ClusterOperator etcd:
        status:
          conditions:
            - {type: Available, status: "False", reason: EtcdMembers_NoQuorum, message: "EtcdMembersAvailable: 1 of 3 members are available"}
  fires:
    - name: the operator says so
      says: [1 of 3 members]
  silent:
    - name: the condition is stale
      files:
        etcd_info/endpoint_health.json: '[{"endpoint":"https://10.0.0.2:2379","health":true}]'
    - name: one member of three is down
      objects:
        ClusterOperator etcd: {status: {conditions: [{type: Available, status: "True", message: 2 of 3 members are available}]}}
      files:
        etcd_info/endpoint_status.json: "[]"
