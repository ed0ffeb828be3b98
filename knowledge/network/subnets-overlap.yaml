id: network.subnets-overlap
title: A cluster address range overlaps one that OVN-Kubernetes uses itself
severity: error
confidence: proven
is: configuration
tags: [ovn]
supersedes: [network.plugin-crashing, generic.crash-loop]

for: Pod
logs:
  overlap: {pattern: 'subnet \\?"[\da-f.:/]+\\?" overlaps ', namespace: openshift-ovn-kubernetes}
let:
  signs: >-
    ifCollected(hits(overlap, object)).filter(l, within(l, '30m'))
    + containers(object).map(c, c.lastState.terminated.message).filter(m, m.matches(r'subnet "[\da-f.:/]+" overlaps '))
  ranges: captureAll(signs[0], r'"([\da-f.:]+/\d+)')
when:
  - isUnreadyOvnPod(object)
  - size(signs) > 0
group: "'overlap'"
subjects: [workload(object), object, "ref('Network.operator.openshift.io', 'cluster')", "ref('Network.config.openshift.io', 'cluster')"]
echoes: [NetworkPluginNotReady, readinessindicatorfile]
cite: [signs.take(1)]

summary: OVN-Kubernetes does not start, because the ranges {{ brief(distinct(ranges)) }} overlap.
explanation: >-
  Besides the pod and Service networks, OVN-Kubernetes takes 100.64.0.0/16 for its join switch and 100.88.0.0/16 for its
  transit switch, and a link-local range for masquerading. OpenShift SDN did not, so a migration can expose the clash.
remedy: Move the internal range, with internalJoinSubnet or internalTransitSwitchSubnet under ovnKubernetesConfig.ipv4.
commands:
  - run: oc edit network.operator.openshift.io cluster
    note: Move the internal range
warning: The change restarts the network pods on every node.
verify:
  run: oc get clusteroperator network
  expect: AVAILABLE is True, and PROGRESSING and DEGRADED are False.
  within: 30m
references:
  - {title: The cluster network's settings, url: "https://github.com/openshift/cluster-network-operator"}

tests:
  base:
    objects:
      Pod openshift-ovn-kubernetes/ovnkube-node-a: {status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-a/ovnkube-controller: 'built-in join subnet "100.64.0.0/16" overlaps cluster subnet "100.64.0.0/14"'
  fires:
    - {name: the join subnet, says: [100.64.0.0/16 and 100.64.0.0/14]}
  silent:
    - name: moved since
      objects:
        Pod openshift-ovn-kubernetes/ovnkube-node-a: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: the plugin fails for another reason
      logs:
        openshift-ovn-kubernetes/ovnkube-node-a/ovnkube-controller: failed to connect to the database
