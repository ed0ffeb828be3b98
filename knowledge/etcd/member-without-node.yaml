id: etcd.member-without-node
title: etcd still lists a member whose node is gone
severity: error
confidence: proven
is: etcd
supersedes: [etcd.member-down, etcd.member-cannot-rejoin]

for: EtcdMember
let:
  masters: list('Node').filter(n, hasRole(n, 'master'))
  address: capture(object.peerURLs[0], r'//\[?(.+?)\]?:\d+$')
  members: list('Pod', 'openshift-etcd').filter(p, name(p) == 'etcd-' + p.spec.nodeName)
when:
  - size(masters) > 0 && collected('Node')
  - "!masters.exists(n, name(n) == object.name || n.status.addresses.exists(a, a.address == address))"
  - "!installing()"
subjects: ["ref('ClusterOperator', 'etcd')", "ref('Pod', 'openshift-etcd', 'etcd-' + object.name)", "members.filter(p, !ready(p))"]
cite: ["failing(ref('ClusterOperator', 'etcd'))", object.name, object.peerURLs]

summary: >-
  etcd lists a member {{ first(object.name, 'that never started') }} at {{ address }}, but no control-plane node has that
  name or address. It still counts towards quorum.
explanation: >-
  Deleting a node does not always remove its member, nor does shutting down the bootstrap machine early. The dead member
  leaves the cluster one failure nearer to losing quorum, and the operator adds no replacement while a member is unhealthy.
remedy: Take a backup, remove the member, and delete the old node's etcd-peer, etcd-serving and etcd-serving-metrics Secrets.
commands:
  - oc exec {{ cli(members.find(p, ready(p))) }} -c etcdctl -- etcdctl member list -w table
  - >-
    oc exec {{ cli(members.find(p, ready(p))) }} -c etcdctl -- etcdctl member remove {{ hex(object.ID) }} # after a backup, and only if
    the list gives this id to the old node
warning: Check the id against `etcdctl member list` first. Removing a healthy member can lose quorum.
references:
  - {title: Replacing an unhealthy etcd member, url: "https://docs.openshift.com/container-platform/4.5/backup_and_restore/replacing-unhealthy-etcd-member.html"}

tests:
  base:
    objects:
      Node master-3:
        metadata: {labels: {node-role.kubernetes.io/master: ""}}
        status: {addresses: [{type: InternalIP, address: 10.0.0.9}]}
    files:
      etcd_info/member_list.json: '{"members":[{"ID":255,"name":"master-0","peerURLs":["https://10.0.0.2:2380"]}]}'
  fires:
    - name: a replaced node
      says: [master-0 at 10.0.0.2]
  silent:
    - name: known by its address under another name
      objects:
        Node master-3: {status: {addresses: [{type: InternalIP, address: 10.0.0.2}]}}
