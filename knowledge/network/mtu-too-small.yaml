id: network.mtu-too-small
title: A node's interface has a smaller MTU than the cluster network needs
severity: error
confidence: proven
is: configuration
supersedes: [network.plugin-crashing, generic.crash-loop]

for: Pod
logs:
  sdn: {pattern: 'is too small for specified overlay MTU', namespace: openshift-sdn}
  ovn: {pattern: 'is too small for specified overlay MTU', namespace: openshift-ovn-kubernetes}
let:
  signs: >-
    (hits(sdn, object) + hits(ovn, object)).filter(l, within(l, '30m'))
    + containers(object).map(c, c.lastState.terminated.message).filter(m, m.contains('is too small for specified overlay MTU'))
  sizes: capture(signs[0], r'MTU \((?<has>\d+)\)[^(]* too small for specified overlay MTU \((?<needs>\d+)\)')
  node: ref('Node', object.spec.nodeName)
when:
  - ns(object) in ['openshift-ovn-kubernetes', 'openshift-sdn'] && ready(object) == false
  - size(signs) > 0
subjects: [workload(object), object, node, "ref('Network.operator.openshift.io', 'cluster')"]
affects: ["ref('ClusterOperator', 'network')"]
echoes: [NetworkPluginNotReady, failed to create pod network sandbox]
cite: [signs.take(1), "condition(object, 'Ready')"]

summary: >-
  The network plugin refuses to start on {{ brief(siblings.map(p, p.spec.nodeName)) }}: the interface's MTU is
  {{ sizes.has }}, and the cluster network needs {{ sizes.needs }}.
explanation: >-
  Pod traffic is wrapped in Geneve or VXLAN, so each node's interface must carry the cluster network's MTU plus that
  overhead. The cluster's MTU is fixed at install from the first nodes. A node on another network, or one that lost its
  jumbo-frame setting at a reboot, falls short.
remedy: >-
  Raise the interface's MTU to at least {{ sizes.needs }} through DHCP or NetworkManager and reboot the node. If the network
  cannot carry that, lower the cluster's MTU by the documented migration.
commands:
  - run: oc debug {{ cli(node) }} -- chroot /host ip link
    note: Read the MTU of the node's interfaces
warning: An MTU migration reboots every node at least twice.
verify:
  run: oc get {{ cli(node) }}
  expect: The node is Ready.
  within: 10m
references:
  - {title: Understanding and validating the MTU, url: "https://access.redhat.com/articles/7010220"}
  - {title: Troubleshooting network issues, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#troubleshooting-network-issues"}

tests:
  base:
    objects:
      Pod openshift-ovn-kubernetes/ovnkube-node-a: {spec: {nodeName: worker-0}, status: {conditions: [{type: Ready, status: "False"}]}}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-a/ovnkube-controller/previous: MTU (1500) of network interface br-ex is too small for specified overlay MTU (8958)
  fires:
    - {name: jumbo frames lost, says: [MTU is 1500, needs 8958]}
    - name: OpenShift SDN refuses in the same words
      objects:
        Pod openshift-ovn-kubernetes/ovnkube-node-a: null
        Pod openshift-sdn/sdn-a:
          spec: {nodeName: worker-0}
          status: {conditions: [{type: Ready, status: "False"}]}
      logs:
        openshift-ovn-kubernetes/ovnkube-node-a/ovnkube-controller/previous: ""
        openshift-sdn/sdn-a/sdn/previous: MTU (1500) of network interface br-ex is too small for specified overlay MTU (8958)
  silent:
    - name: since corrected
      objects:
        Pod openshift-ovn-kubernetes/ovnkube-node-a: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: the plugin fails for another reason
      logs:
        openshift-ovn-kubernetes/ovnkube-node-a/ovnkube-controller/previous: failed to connect to the database
