id: etcd.member-address-changed
title: A control-plane node no longer has the address of its etcd member
severity: error
confidence: likely
is: etcd
supersedes: [etcd.member-down, etcd.member-cannot-rejoin]

for: EtcdMember
let:
  node: get('Node', object.name)
  address: capture(object.peerURLs[0], r'//\[?([0-9a-f.:]+?)\]?:\d+$')
  current: node.status.addresses.filter(a, a.type == 'InternalIP').map(a, a.address)
  pod: ref('Pod', 'openshift-etcd', 'etcd-' + object.name)
  isRebuilt: "within(node, '7d') && list('Node').exists(n, hasRole(n, 'master') && age(n) > age(node) + 86400)"
  healthy: first(list('Pod', 'openshift-etcd'), []).find(p, label(p, 'app') == 'etcd' && name(p) != name(pod) && ready(p))
  reported: failing(ref('ClusterOperator', 'etcd'))
when:
  - address != null && size(current) > 0
  - "!node.status.addresses.exists(a, a.address == address)"
  - size(reported) > 0 || ready(pod) == false
subjects: [pod, "ref('ClusterOperator', 'etcd')", node]
echoes: ['x509: certificate is valid for .*, not {{ current }}']
cite: [object.peerURLs, current, reported, "lastWords(pod, 'etcd')"]

summary: >-
  The etcd member {{ object.name }} is registered at {{ address }}, but its node now has {{ current }}.
  {{ isRebuilt ? 'The node is only ' + ago(node) + ' old, so it was probably replaced without removing its member.' : '' }}
explanation: >-
  A member's peer address is stored in the member list and in its certificates. After a new DHCP lease, or when the kubelet
  picks another interface, the others cannot reach it and its certificates no longer fit.
remedy: >-
  {{ isRebuilt ? "Remove the old member and delete that node's etcd-peer, etcd-serving and etcd-serving-metrics Secrets, so that the operator adds it again."
  : 'Give the node its old address back and reserve it. If that cannot be done, replace the member.' }}
commands:
  - oc exec {{ cli(healthy) }} -c etcdctl -- etcdctl member list -w table
  - "oc exec {{ cli(healthy) }} -c etcdctl -- etcdctl member remove {{ isRebuilt ? hex(object.ID) : null }}"
warning: Replacing a member discards its copy of the data. Take a backup first.
references:
  - {title: Replacing an unhealthy etcd member, url: "https://docs.openshift.com/container-platform/4.5/backup_and_restore/replacing-unhealthy-etcd-member.html"}

tests:
  base:
    objects:
      Node master-0: {status: {addresses: [{type: InternalIP, address: 10.0.0.9}]}}
      Pod openshift-etcd/etcd-master-0: {status: {conditions: [{type: Ready, status: "False"}]}}
    files:
      etcd_info/member_list.json: '{"members":[{"ID":255,"name":"master-0","peerURLs":["https://10.0.0.2:2380"]}]}'
  fires:
    - name: a new lease
      says: [now has 10.0.0.9]
    - name: the node was rebuilt under its old name
      objects:
        Node master-0: {metadata: {creationTimestamp: now-3h}}
        Node master-1: {metadata: {labels: {node-role.kubernetes.io/master: ""}}}
      says: [replaced without removing its member]
  silent:
    - name: a peer known by its DNS name, as up to 4.3
      files:
        etcd_info/member_list.json: '{"members":[{"ID":255,"name":"master-0","peerURLs":["https://etcd-0.example.com:2380"]}]}'
