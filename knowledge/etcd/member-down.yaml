id: etcd.member-down
title: An etcd member is down
severity: error
confidence: possible
is: etcd

for: cluster
let:
  operator: ref('ClusterOperator', 'etcd')
  reported: (failing(operator) + list('Etcd.operator.openshift.io').flatMap(e, failing(e))).filter(c, c.contains('members are available, '))
  # Releases up to 4.9 also list unixs:// endpoints, which never answer.
  probes: list('EtcdHealth').filter(h, h.health == false && h.endpoint.startsWith('https') && !h.error.contains('Alarm'))
  names: >-
    distinct(captureAll(reported, r'([\w.-]+) (?:is unhealthy|has not started)')
    + probes.map(h, list('EtcdMember').find(m, h.endpoint in m.clientURLs).name)).filter(n, n != null)
  pod: ref('Pod', 'openshift-etcd', 'etcd-' + names[0])
  node: ref('Node', names[0])
  rebooting: annotation(node, 'machineconfiguration.openshift.io/state') == 'Working'
  began: first(condition(pod, 'Ready'), reported[0])
when:
  - size(names) > 0
adjust:
  - {when: "within(began, rebooting ? '45m' : '5m') || installing() && within(began, '30m')", severity: info}
subjects: ["names.map(n, ref('Pod', 'openshift-etcd', 'etcd-' + n))", operator, "names.map(n, ref('Node', n))"]
affects: ["ref('Pod', 'openshift-etcd', 'etcd-guard-' + names[0])", "ref('Etcd.operator.openshift.io', 'cluster')"]
echoes: ['which is not fault tolerant', 'members are (down|available, )']
cite: ["reported[0]", "ready(pod) ? null : lastWords(pod, 'etcd')", "probes.map(h, h.error)", "alerts('etcdMembersDown')[0]"]
since: reported[0]

summary: >-
  etcd on {{ brief(names) }} does not answer. With three members, the loss of a second stops the cluster.
explanation: >-
  etcd works while most of its members do. Until this one is back, the operator rolls out nothing and no other
  control-plane node may be drained. The cause is usually the node, the member's data, or a node that was replaced without
  removing its member.
remedy: Bring the node or the pod back. If it is lost for good and the other members have quorum, take a backup and replace the member.
commands:
  - run: oc describe {{ cli(node) }}
    note: See whether the node is up
  - run: oc logs {{ cli(pod) }} -c etcd --tail=50
    note: Read the member's log
warning: Do not restart another control-plane node meanwhile.
verify:
  run: oc get clusteroperator etcd
  expect: The operator is available, and neither progressing nor degraded. A rollout takes some minutes for each member.
  within: 20m
references:
  - {title: Replacing an unhealthy etcd member, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.22/html/backup_and_restore/control-plane-backup-and-restore#replacing-unhealthy-etcd-member"}
  - {title: Runbook for etcdMembersDown, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdMembersDown.md"}

tests:
  base:
    files:
      etcd_info/member_list.json: '{"members":[{"ID":1,"name":"master-2","clientURLs":["https://10.0.0.2:2379","unixs://10.0.0.2:0"]}]}'
  fires:
    - name: the operator names it
      objects:
        ClusterOperator etcd:
          status:
            conditions:
              - {type: Degraded, status: "True", lastTransitionTime: now-1h, message: "EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy"}
      subject: Pod openshift-etcd/etcd-master-1
      says: [master-1 is unhealthy]
      severity: error
    - name: its endpoint fails the health check
      files:
        etcd_info/endpoint_health.json: '[{"endpoint":"https://10.0.0.2:2379","health":false,"error":"context deadline exceeded"}]'
      says: [etcd on master-2]
    - name: it is restarting
      objects:
        ClusterOperator etcd:
          status:
            conditions:
              - type: Degraded
                status: "True"
                lastTransitionTime: now-1m
                message: "2 of 3 members are available, master-1 is unhealthy"
      severity: info
  silent:
    - name: a socket endpoint that never answers
      files:
        etcd_info/endpoint_health.json: '[{"endpoint":"unixs://10.0.0.2:0","health":false,"error":"context deadline exceeded"}]'
