id: network.gateway-bridge-missing
title: OVN-Kubernetes finds no br-ex bridge or default gateway on a node
severity: error
confidence: proven
is: network
supersedes: [network.plugin-crashing, generic.crash-loop]

for: Pod
logs:
  gateway:
    pattern: 'error looking up gw interface|no bridge named br-ex|failed to get default gateway interface|unable to find default gateway'
    namespace: openshift-ovn-kubernetes
let:
  lines: hits(gateway, object)
  node: ref('Node', object.spec.nodeName)
when:
  - isUnreadyOvnPod(object)
  - containers(object).exists(c, !c.ready && c.restartCount > 1)
  - count(lines, '30m') > 0
subjects: [workload(object), object, node]
affects: ["ref('ClusterOperator', 'network')"]
echoes: [NetworkPluginNotReady, failed to create pod network sandbox]
cite: [lines.take(1), "condition(object, 'Ready')"]

summary: >-
  OVN-Kubernetes cannot start on {{ brief(siblings.map(p, p.spec.nodeName)) }}, because the host has no br-ex bridge
  with a default route.
explanation: >-
  At boot, ovs-configuration.service moves the interface that holds the default route into the bridge br-ex, and
  OVN-Kubernetes builds on that bridge. The service fails when there is no default route yet, when NetworkManager profiles
  conflict, or when a bond or VLAN is set up in a way that it cannot copy.
versions: OVN-Kubernetes, 4.6 and later.
remedy: Read the service's journal on the node, correct the host's network profiles, and reboot it.
verify:
  run: oc get {{ cli(node) }}
  expect: The node is Ready.
  within: 10m
collect:
  - run: oc adm node-logs {{ name(node) }} -u ovs-configuration -u NetworkManager
    note: The journal says why the bridge was not set up
references:
  - {title: Recovering a node that has lost its network, url: "https://access.redhat.com/solutions/7046419"}
  - {title: ovs-configuration fails after a reboot, url: "https://github.com/okd-project/okd/issues/2115"}

tests:
  base:
    objects:
      Pod openshift-ovn-kubernetes/ovnkube-node-a:
        spec: {nodeName: worker-0}
        status:
          conditions: [{type: Ready, status: "False"}]
          containerStatuses: [{name: ovnkube-node, ready: false, restartCount: 7}]
    logs:
      openshift-ovn-kubernetes/ovnkube-node-a/ovnkube-node: 'error looking up gw interface: "br-ex", error: Link not found'
  fires:
    - name: no bridge
      says: [Link not found, worker-0]
  silent:
    - name: an earlier boot
      logs:
        openshift-ovn-kubernetes/ovnkube-node-a/ovnkube-node: 'now-2d error looking up gw interface: "br-ex", error: Link not found'
    - name: the pod has since become ready
      objects:
        Pod openshift-ovn-kubernetes/ovnkube-node-a: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: a first restart while the node boots
      objects:
        Pod openshift-ovn-kubernetes/ovnkube-node-a:
          status: {containerStatuses: [{name: ovnkube-node, ready: false, restartCount: 1}]}
