id: etcd.member-without-node
title: etcd still lists a member whose node is gone
severity: error
confidence: proven
is: etcd
supersedes: [etcd.member-down, etcd.member-cannot-rejoin]

for: EtcdMember
let:
  hosts: list('Node').filter(n, hasRole(n, 'master') || hasRole(n, 'arbiter'))
  address: capture(object.peerURLs[0], r'//\[?(.+?)\]?:\d+$')
  operator: ref('ClusterOperator', 'etcd')
  pod: ref('Pod', 'openshift-etcd', 'etcd-' + object.name)
  members: etcdPods()
  peer: etcdPeers(object.name)[0]
  probe: etcdHealthOf(object)
  isDown: probe.health == false || object.name == null || failing(operator).contains(object.name + ' is unhealthy')
  canRemove: isDown && etcdCanSpare(object.name)
when:
  - size(hosts) > 0 && collected('Node')
  - "!hosts.exists(n, name(n) == object.name || n.status.addresses.exists(a, a.address == address))"
  - "!installing()"
  - probe.health != true
adjust:
  - {when: "!isDown", confidence: possible}
subjects: [operator, pod, "members.filter(p, !ready(p))"]
cite: [failing(operator), probe.error, object.peerURLs]

summary: >-
  etcd lists a member {{ first(object.name, 'that never started') }} at {{ address }}, but no control-plane node has that
  name or address. It still counts towards quorum.
explanation: >-
  Deleting a node does not always remove its member, nor does shutting down the bootstrap machine early. The dead member
  leaves the cluster one failure nearer to losing quorum, and the operator adds no replacement while a member is unhealthy.
remedy: >-
  {{ canRemove ? "Take a backup, remove the member, and delete the old node's etcd-peer, etcd-serving and etcd-serving-metrics Secrets." :
  'Check the health of all members. Remove this one only if it is unhealthy and most members are healthy. If it is healthy, restart the
  kubelet on its host so that the node registers again.' }}
commands:
  - {use: checkEtcd(peer)}
  - {use: backUpEtcd(peer), when: canRemove}
  - {use: "removeEtcdMember(peer, object)", when: canRemove}
  - {use: redeployEtcdMember(object.name), when: canRemove}
warning: Removing a healthy member can lose quorum.
verify:
  run: oc get clusteroperator etcd
  expect: The operator is available, and neither progressing nor degraded. A rollout takes some minutes for each member.
  within: 20m
references:
  - {title: Replacing an unhealthy etcd member, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.22/html/backup_and_restore/control-plane-backup-and-restore#replacing-unhealthy-etcd-member"}

tests:
  base:
    objects:
      Node master-1: {metadata: {labels: {node-role.kubernetes.io/master: ""}}}
      Node master-2: {metadata: {labels: {node-role.kubernetes.io/master: ""}}}
      Pod openshift-etcd/etcd-master-1: {spec: {nodeName: master-1}, status: {conditions: [{type: Ready, status: "True"}]}}
      Pod openshift-etcd/etcd-master-2: {spec: {nodeName: master-2}, status: {conditions: [{type: Ready, status: "True"}]}}
    files:
      etcd_info/member_list.json: >-
        {"members":[{"ID":255,"name":"master-0","peerURLs":["https://10.0.0.2:2380"],"clientURLs":["https://10.0.0.2:2379"]},
        {"ID":1,"name":"master-1"},{"ID":2,"name":"master-2"}]}
      etcd_info/endpoint_health.json: '[{"endpoint":"https://10.0.0.2:2379","health":false,"error":"context deadline exceeded"}]'
  fires:
    - name: a replaced node
      confidence: proven
      says: [master-0 at 10.0.0.2, member remove ff]
    - name: nothing shows its health
      files: {etcd_info/endpoint_health.json: "[]"}
      confidence: possible
      says: [only if it is unhealthy]
    - name: a second member is down
      objects:
        Pod openshift-etcd/etcd-master-2: {status: {conditions: [{type: Ready, status: "False"}]}}
      says: [only if it is unhealthy and most members are healthy]
  silent:
    - name: known by its address under another name
      objects:
        Node master-3:
          metadata: {labels: {node-role.kubernetes.io/master: ""}}
          status: {addresses: [{type: InternalIP, address: 10.0.0.2}]}
      instead: [etcd.member-down]
    - name: an arbiter runs a member without the master role
      objects:
        Node master-0: {metadata: {labels: {node-role.kubernetes.io/arbiter: ""}}}
      instead: [etcd.member-down]
    - name: it answers as healthy
      files:
        etcd_info/endpoint_health.json: '[{"endpoint":"https://10.0.0.2:2379","health":true}]'
    - name: the bootstrap member during an install
      objects:
        ClusterVersion version: {status: {history: [{state: Partial, version: 4.18.1, startedTime: now-10m}]}}
    - name: only a worker was collected
      objects: {Node master-1: null, Node master-2: null, Node worker-0: {}}
      instead: [etcd.member-down]
