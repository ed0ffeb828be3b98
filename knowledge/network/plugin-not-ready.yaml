id: network.plugin-not-ready
title: A node is not ready because its network plugin has not started
severity: error
confidence: possible
is: node-down
supersedes: [generic.node-not-ready]

for: Node
let:
  state: condition(object, 'Ready')
  plugins: >-
    pods(object).filter(p, ns(p) in ['openshift-ovn-kubernetes', 'openshift-sdn', 'openshift-multus'] && p.spec.hostNetwork == true && !ready(p))
when:
  - isFalse(object, 'Ready')
  - state.contains(['NetworkPluginNotReady', 'CNI configuration file in'])
adjust:
  - {when: "within(state, '10m')", severity: info}
group: "'plugin'"
echoes: [NetworkPluginNotReady, CNI configuration file in]
cite: [state, "errors(plugins, '30m').take(2)", "warnings(plugins, '30m').take(1)", "alerts('NodeWithoutOVNKubeNodePodRunning').take(1)"]
since: state

summary: The network plugin has not started on {{ brief(siblings) }}, so the kubelet reports NotReady and runs only host-network pods.
explanation: >-
  A node becomes ready once Multus has written its CNI configuration, which it does after OVN-Kubernetes or OpenShift SDN
  is up there. That takes a minute or two after each boot. When it lasts, the plugin's pod is missing, cannot pull its
  image, or cannot reach the API server.
remedy: Look at the network pods on the node, or at the network operator if there are none.
commands:
  - run: oc get pods -A -o wide --field-selector {{ 'spec.nodeName=' + name(object) }}
    note: List the pods on the node
  - run: oc logs -n openshift-network-operator deploy/network-operator
    note: Read the network operator's log
verify:
  run: oc get {{ cli(object) }}
  expect: The node is Ready.
  within: 10m
references:
  - title: Runbook for a node without a running OVN-Kubernetes pod
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/NodeWithoutOVNKubeNodePodRunning.md

tests:
  fires:
    - name: for an hour
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: "False", lastTransitionTime: now-1h, message: "reason:NetworkPluginNotReady"}]}}
      says: [has not started on worker-0]
      severity: error
    - name: just booted
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: "False", lastTransitionTime: now-1m, message: "reason:NetworkPluginNotReady"}]}}
      severity: info
  silent:
    - name: another cause
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: "False", message: PLEG is not healthy}]}}
    - name: the node has stopped reporting
      objects:
        Node worker-0:
          status:
            conditions: [{type: Ready, status: Unknown, lastTransitionTime: now-1h, message: "reason:NetworkPluginNotReady"}]
