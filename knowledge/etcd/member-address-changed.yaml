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
  reported: failing(ref('ClusterOperator', 'etcd'))
  canReplace: isRebuilt && etcdCanSpare(object.name)
  peer: etcdPeers(object.name)[0]
when:
  - address != null && size(current) > 0
  - "!node.status.addresses.exists(a, a.address == address)"
  - size(reported) > 0 || ready(pod) == false
adjust:
  - {when: canReplace, confidence: proven}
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
  {{ canReplace ? "Take a backup, remove the old member and delete that node's certificates, so that the operator adds it again. Turn the quorum guard off for this, and on again afterwards." : 'Give
  the node its old address back and reserve it. If that cannot be done, replace the member, but only while it is unhealthy and all the others are healthy. The operator adds the new one only while the quorum guard is off.' }}
commands:
  - {use: checkEtcd(peer)}
  - {use: backUpEtcd(peer), when: canReplace}
  - {use: "removeEtcdMember(peer, object)", when: canReplace}
  - {use: redeployEtcdMember(object.name), when: canReplace}
warning: Replacing a member discards its copy of the data, and removing a healthy one can lose quorum.
verify:
  run: oc get clusteroperator etcd
  expect: The operator is available, and neither progressing nor degraded. A rollout takes some minutes for each member.
  within: 20m
references:
  - {title: Replacing an unhealthy etcd member, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.22/html/backup_and_restore/control-plane-backup-and-restore#replacing-unhealthy-etcd-member"}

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
    - name: a rebuilt node beside two healthy members
      objects:
        Node master-0: {metadata: {creationTimestamp: now-3h}}
        Node master-1: {metadata: {labels: {node-role.kubernetes.io/master: ""}}}
        Pod openshift-etcd/etcd-master-1: {spec: {nodeName: master-1}, status: {conditions: [{type: Ready, status: "True"}]}}
        Pod openshift-etcd/etcd-master-2: {spec: {nodeName: master-2}, status: {conditions: [{type: Ready, status: "True"}]}}
      says: [member remove ff, Turn the quorum guard on again]
      confidence: proven
  silent:
    - name: a peer known by its DNS name, as up to 4.3
      files:
        etcd_info/member_list.json: '{"members":[{"ID":255,"name":"master-0","peerURLs":["https://etcd-0.example.com:2380"]}]}'
    - name: the address is still the node's
      objects:
        Node master-0: {status: {addresses: [{type: InternalIP, address: "10.0.0.2"}]}}
    - name: the member works at an address that the node does not report
      objects:
        Pod openshift-etcd/etcd-master-0: {status: {conditions: [{type: Ready, status: "True"}]}}
