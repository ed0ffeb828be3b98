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
  source: first(get('Pod', ns(object), object.spec.sourcePod), null)
when:
  - isFalse(object, 'Reachable') && name(object).contains('-to-network-check-target-')
  - "!within(check, '10m') && !object.status.failures.all(f, olderThan(f.time, '15m'))"
  - ready(peer)
unless:
  - pods(peer).exists(p, name(p).startsWith(['network-check-target-', 'ovnkube-node-', 'sdn-']) && !ready(p))
  - condition(nodeOf(source), 'Ready').status in ['False', 'Unknown']
group: "'overlay'"
subjects: [peer, "ref('Network.operator.openshift.io', 'cluster')", object]
echoes:
  - failing or missing response from https
  - 'lookup \S+ on \S+:53: read udp .*i/o timeout'
  - OAuthServerService(Endpoints)?EndpointAccessibleController
  - Canary route checks
cite: [check, "object.status.failures[0].message"]

summary: >-
  The cluster's own checks cannot reach pods on {{ plural(siblings, 'ready node') }}, such as {{ name(peer) }}, although the
  network pods run. Traffic between nodes is probably dropped on the way.
explanation: >-
  Pod traffic between nodes travels in UDP, on port 6081 for OVN-Kubernetes and 4789 for OpenShift SDN. A firewall or
  security group that drops it, or faulty checksum offload on vmxnet3 adapters, breaks pod traffic while the nodes
  themselves stay ready. Aggregated APIs, DNS and routes then fail on and off, depending on where each pod runs.
remedy: >-
  Allow the overlay's UDP port between all nodes, in both directions. On vSphere, test with the adapter's
  tx-udp_tnl-segmentation and tx-udp_tnl-csum-segmentation offloads turned off.
commands:
  - oc get podnetworkconnectivitycheck -n openshift-network-diagnostics {{ name(object) }} -o yaml
references:
  - {title: Traffic between nodes on vSphere hardware version 14, url: "https://access.redhat.com/solutions/5896081", when: "platform() in ['VSphere', 'None']"}
  - {title: Troubleshooting network issues, url: "https://docs.openshift.com/container-platform/4.17/support/troubleshooting/troubleshooting-network-issues.html"}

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
  silent:
    - name: the node is down
      objects:
        Node worker-1.lab.test: {status: {conditions: [{type: Ready, status: Unknown}]}}
