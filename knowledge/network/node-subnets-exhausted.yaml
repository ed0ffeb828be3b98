id: network.node-subnets-exhausted
title: The cluster network has no subnet left for a new node
severity: error
confidence: proven
is: configuration

for: cluster
logs:
  ovn: {pattern: 'no subnets available', namespace: openshift-ovn-kubernetes}
  sdn: {pattern: 'no subnets available', namespace: openshift-sdn}
let:
  waiting: ifCollected(list('Node')).filter(n, condition(n, 'Ready').contains(['NetworkPluginNotReady', 'CNI configuration file']))
  signs: >-
    (ifCollected(hits(ovn)) + ifCollected(hits(sdn))).filter(l, within(l, '1h') || size(waiting) > 0)
    + ifCollected(list('Event', 'default')).filter(e, within(e, '1h') && e.contains('no subnets available'))
  firing: ifCollected(alerts(['V4SubnetAllocationThresholdExceeded', 'V6SubnetAllocationThresholdExceeded']))
  config: ref('Network.config.openshift.io', 'cluster')
  range: config.spec.clusterNetwork[0]
when:
  - size(signs + firing) > 0
adjust:
  - {when: size(signs) == 0, severity: warning}
subjects: [config, "ref('Network.operator.openshift.io', 'cluster')", "size(signs) > 0 ? waiting.take(4) : null"]
affects: ["size(signs) > 0 ? waiting + ifCollected(pods(waiting)).filter(p, !ready(p)) : null"]
cite: [signs.take(2), firing.take(1), range.cidr, range.hostPrefix]

summary: >-
  The cluster network{{ range == null ? '' : ' ' + range.cidr + ', cut into /' + range.hostPrefix + ' subnets,' }}
  {{ size(signs) > 0 ? 'has none left, so new nodes get no pod network and stay NotReady' : 'is nearly used up, which limits how many nodes can be added' }}.
explanation: >-
  Each node takes one subnet of the size hostPrefix from clusterNetwork. A /20 cut into /23s, for one, holds eight nodes.
  Node objects whose machines are gone keep their subnets.
versions: With OVN-Kubernetes the range can be widened from 4.13. hostPrefix can never be changed.
remedy: Delete Node objects that have no machine, or shorten the mask of clusterNetwork.
commands:
  - run: oc get nodes -o wide
    note: Look for nodes whose machine is gone for good
  - run: oc get network.config.openshift.io cluster -o yaml > network.yaml
    note: Save the network settings
  - run: oc edit network.config.openshift.io cluster
    note: Shorten the mask of clusterNetwork, only if no node can go
warning: Widening the range restarts the network pods on every node, and cannot be undone.
verify:
  run: oc get nodes
  expect: The new nodes are Ready.
  within: 30m
references:
  - title: V4SubnetAllocationThresholdExceeded
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/V4SubnetAllocationThresholdExceeded.md

tests:
  base:
    objects:
      Network.config.openshift.io cluster: {spec: {clusterNetwork: [{cidr: 10.128.0.0/20, hostPrefix: 23}]}}
  fires:
    - name: a ninth node
      logs:
        openshift-ovn-kubernetes/ovnkube-control-plane-1/ovnkube-cluster-manager: "error allocating network for node worker-6: no subnets available"
      says: [10.128.0.0/20, has none left]
      severity: error
    - name: nearly
      alerts: [{alertname: V4SubnetAllocationThresholdExceeded, severity: warning}]
      severity: warning
    - name: OpenShift SDN says the same
      logs:
        openshift-sdn/sdn-controller-1/sdn-controller: "error allocating network for node worker-6: no subnets available"
  silent:
    - name: widened since
      logs:
        openshift-ovn-kubernetes/ovnkube-control-plane-1/ovnkube-cluster-manager: "now-1d error allocating network for node worker-6: no subnets available"
