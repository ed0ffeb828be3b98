id: etcd.learner-not-promoted
title: A new etcd member never becomes a voting one
severity: warning
confidence: likely
is: etcd

for: EtcdMember
let:
  address: capture(object.peerURLs[0], r'//\[?(.+?)\]?:\d+$')
  node: list('Node').find(n, n.status.addresses.exists(a, a.address == address))
  pod: ref('Pod', 'openshift-etcd', 'etcd-' + name(node))
when:
  - object.isLearner == true
  - olderThan(node, '1h') && !within(pod, '30m')
subjects: [pod, "ref('ClusterOperator', 'etcd')", node]
cite: ["errors(pod, '30m').take(2)", object.isLearner, "failing(ref('ClusterOperator', 'etcd'))[0]"]

summary: The etcd member on {{ name(node) }} is still a learner, so it adds nothing to the quorum.
explanation: >-
  A new member first copies the database without a vote. The operator promotes it once it has caught up with the leader
  and, where there are Machines, its Machine carries etcd's deletion hook. A large database over a slow disk or link may
  never catch up.
remedy: Read the member's log for a snapshot that fails or repeats, and the operator's for why it does not promote.
commands:
  - run: oc logs {{ cli(pod) }} -c etcd --tail=50
    note: Read the new member's log
  - run: oc logs -n openshift-etcd-operator deployment/etcd-operator --tail=200
    note: Read why the operator does not promote it
warning: Do not remove the old member until this one votes.
verify:
  run: oc get clusteroperator etcd
  expect: The operator is available, and neither progressing nor degraded. A rollout takes some minutes for each member.
  within: 20m
references:
  - {title: Replacing an unhealthy etcd member, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.22/html/backup_and_restore/control-plane-backup-and-restore#replacing-unhealthy-etcd-member"}

tests:
  base:
    objects:
      Node master-3: {status: {addresses: [{type: InternalIP, address: 10.0.0.9}]}}
    files:
      etcd_info/member_list.json: '{"members":[{"ID":255,"name":"master-3","peerURLs":["https://10.0.0.9:2380"],"isLearner":true}]}'
  fires:
    - name: long after its node joined
      subject: Pod openshift-etcd/etcd-master-3
  silent:
    - name: still copying
      objects:
        Node master-3: {metadata: {creationTimestamp: now-12m}}
    - name: a voting member
      files:
        etcd_info/member_list.json: '{"members":[{"ID":255,"name":"master-3","peerURLs":["https://10.0.0.9:2380"]}]}'
