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
  peers: first(list('Pod', 'openshift-etcd'), []).filter(p, name(p) == 'etcd-' + p.spec.nodeName && p != pod && ready(p))
  probe: first(list('EtcdHealth'), []).find(h, h.endpoint.startsWith('https') && h.endpoint in object.clientURLs)
  canReplace: >-
    isRebuilt && probe.health != true && ready(pod) != true && size(peers) * 2 > size(list('EtcdMember').filter(m, m.isLearner != true))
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
  {{ canReplace ? "Take a backup, remove the old member and delete that node's certificates, so that the operator adds it again." : 'Give
  the node its old address back and reserve it. If that cannot be done, replace the member, but only while it is unhealthy and all the
  others are healthy.' }}
commands:
  - >-
    oc exec {{ cli(peers[0]) }} -c etcdctl -- etcdctl endpoint health --cluster # Check the members, and go on only if this one alone is
    unhealthy
  - >-
    {{ canReplace ? 'oc' : null }} debug node/{{ peers[0].spec.nodeName }} -- chroot /host /usr/local/bin/cluster-backup.sh --force
    /home/core/assets/backup # Back up etcd from a healthy member
  - "{{ canReplace ? 'oc' : null }} exec {{ cli(peers[0]) }} -c etcdctl -- etcdctl member remove {{ hex(object.ID) }} # Remove the old member"
  - >-
    {{ canReplace ? 'oc' : null }} patch etcd/cluster --type merge -p
    '{"spec":{"unsupportedConfigOverrides":{"useUnsupportedUnsafeNonHANonProductionUnstableEtcd":true}}}' # Turn off the quorum guard,
    which allows no rollout while a member is missing
  - >-
    {{ canReplace ? 'oc' : null }} delete secret -n openshift-etcd etcd-peer-{{ object.name }} etcd-serving-{{ object.name }}
    etcd-serving-metrics-{{ object.name }} # Delete the member's certificates, which the operator issues again
  - >-
    {{ canReplace ? 'oc' : null }} patch etcd/cluster --type merge -p "{\"spec\":{\"forceRedeploymentReason\":\"replace-$(date +%s)\"}}" #
    Start a rollout, which adds the member again
  - >-
    {{ canReplace ? 'oc' : null }} patch etcd/cluster --type merge -p '{"spec":{"unsupportedConfigOverrides":null}}' # Turn the quorum
    guard on again, once the member runs
warning: Replacing a member discards its copy of the data, and removing a healthy one can lose quorum.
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
  silent:
    - name: a peer known by its DNS name, as up to 4.3
      files:
        etcd_info/member_list.json: '{"members":[{"ID":255,"name":"master-0","peerURLs":["https://etcd-0.example.com:2380"]}]}'
