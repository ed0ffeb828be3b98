id: network.overlay-blocked
title: Pods on different nodes cannot reach each other
severity: error
confidence: likely
is: network
causes: [pod-crashing]

for: PodNetworkConnectivityCheck.controlplane.operator.openshift.io
let:
  check: condition(object, 'Reachable')
  node: get('Node', capture(name(object), r'-to-network-check-target-(.+)$'))
  # Checks are named after the node's short name.
  peer: first(node, list('Node').find(n, name(object).endsWith('-to-network-check-target-' + split(name(n), '.')[0])))
  source: ifCollected(get('Pod', ns(object), object.spec.sourcePod))
  failures: object.status.failures
  others: >-
    list('PodNetworkConnectivityCheck.controlplane.operator.openshift.io', ns(object))
    .filter(c, name(c).contains('-to-network-check-target-') && !name(c).endsWith(['-service-cluster', '-' + split(source.spec.nodeName, '.')[0]]))
  reachesNone: source.spec.nodeName != null && size(others) > 1 && others.all(c, isFalse(c, 'Reachable'))
when:
  - isFalse(object, 'Reachable') && name(object).contains('-to-network-check-target-')
  - "!within(check, '10m') && (size(failures) == 0 || !failures.all(f, olderThan(f.time, '15m')))"
  - ready(peer)
unless:
  - pods(peer).exists(p, name(p).startsWith(['network-check-target-', 'ovnkube-node-', 'sdn-']) && !ready(p))
  - condition(nodeOf(source), 'Ready').status in ['False', 'Unknown']
group: "'overlay'"
subjects: ["reachesNone ? nodeOf(source) : null", peer, "ref('Network.operator.openshift.io', 'cluster')", object]
echoes:
  - failing or missing response from https
  - 'lookup \S+ on \S+:53: read udp .*i/o timeout'
  - OAuthServerService(Endpoints)?EndpointAccessibleController
  - Canary route checks
  - 'targets in \S+ namespace have been unreachable'
cite: [check, "object.status.failures[0].message"]

summary: >-
  The cluster's own checks cannot reach pods on {{ size(siblings) == 1 ? name(peer) : plural(siblings, 'node') + ', such as ' + name(peer) }},
  although the network pods run. Traffic between nodes is probably dropped on the way.
  {{ reachesNone ? 'The checks start from ' + source.spec.nodeName + ' and reach no other node, so either it alone is cut off or all are.' : '' }}
explanation: >-
  Pod traffic between nodes travels in UDP, on port 6081 for OVN-Kubernetes and 4789 for OpenShift SDN. A firewall or
  security group that drops it, or faulty checksum offload on vmxnet3 adapters, breaks pod traffic while the nodes
  themselves stay ready. Aggregated APIs, DNS and routes then fail on and off, depending on where each pod runs.
remedy: >-
  Allow the overlay's UDP port between all nodes, in both directions. On vSphere, test with the adapter's
  tx-udp_tnl-segmentation and tx-udp_tnl-csum-segmentation offloads turned off.
commands:
  - run: oc get podnetworkconnectivitycheck -n openshift-network-diagnostics {{ name(object) }} -o yaml
    note: Read the check's recent failures
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions[0].status}'
  expect: It prints True.
  within: 2m
references:
  - {title: Traffic between nodes on vSphere hardware version 14, url: "https://access.redhat.com/solutions/5896081", when: "platform() in ['VSphere', 'None']"}
  - {title: Troubleshooting network issues, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#troubleshooting-network-issues"}

tests:
  base:
    objects:
      Node worker-1.lab.test: {status: {conditions: [{type: Ready, status: "True"}]}}
      PodNetworkConnectivityCheck.controlplane.operator.openshift.io openshift-network-diagnostics/network-check-source-worker-0-to-network-check-target-worker-1:
        status:
          conditions: [{type: Reachable, status: "False", reason: TCPConnectError, message: "dial tcp 10.128.2.4:8080: i/o timeout"}]
          failures: [{time: now-1m}]
  fires:
    - {name: a ready node is unreachable, says: [i/o timeout, worker-1.lab.test]}
    - name: only its condition was kept
      objects:
        PodNetworkConnectivityCheck.controlplane.operator.openshift.io openshift-network-diagnostics/network-check-source-worker-0-to-network-check-target-worker-1:
          status: {failures: null}
    - name: the node that checks reaches no other
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: "True"}]}}
        Pod openshift-network-diagnostics/network-check-source-x: {spec: {nodeName: worker-0}}
        PodNetworkConnectivityCheck.controlplane.operator.openshift.io openshift-network-diagnostics/network-check-source-worker-0-to-network-check-target-worker-1:
          spec: {sourcePod: network-check-source-x}
        PodNetworkConnectivityCheck.controlplane.operator.openshift.io openshift-network-diagnostics/network-check-source-worker-0-to-network-check-target-worker-2:
          status: {conditions: [{type: Reachable, status: "False"}]}
      subject: Node worker-0
      says: [reach no other node]
  silent:
    - name: the node is down
      objects:
        Node worker-1.lab.test: {status: {conditions: [{type: Ready, status: Unknown}]}}
    - name: nothing has checked for an hour
      objects:
        PodNetworkConnectivityCheck.controlplane.operator.openshift.io openshift-network-diagnostics/network-check-source-worker-0-to-network-check-target-worker-1:
          status: {failures: [{time: now-1h}]}
    - name: the target answers again
      objects:
        PodNetworkConnectivityCheck.controlplane.operator.openshift.io openshift-network-diagnostics/network-check-source-worker-0-to-network-check-target-worker-1:
          status:
            conditions:
              - {type: Reachable, status: "True", reason: TCPConnectError, message: "dial tcp 10.128.2.4:8080: i/o timeout"}
    - name: the target's own pod is not ready
      objects:
        Pod openshift-network-diagnostics/network-check-target-a:
          spec: {nodeName: worker-1.lab.test}
          status: {conditions: [{type: Ready, status: "False"}]}
    - name: the node that checks is down
      objects:
        PodNetworkConnectivityCheck.controlplane.operator.openshift.io openshift-network-diagnostics/network-check-source-worker-0-to-network-check-target-worker-1:
          spec: {sourcePod: source}
        Pod openshift-network-diagnostics/source: {spec: {nodeName: worker-0}}
        Node worker-0: {status: {conditions: [{type: Ready, status: Unknown}]}}
