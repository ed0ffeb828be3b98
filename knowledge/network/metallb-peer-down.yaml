id: network.metallb-peer-down
title: MetalLB has no BGP session with a router
severity: error
confidence: likely
is: resource-failing
tags: [metallb]

for: Alert
let:
  address: capture(object.labels.peer, r'^([\d.]+)')
  peer: ifCollected(list('BGPPeer.metallb.io')).find(p, p.spec.peerAddress == address)
when:
  - name(object) == 'MetalLBBGPSessionDown' && object.state == 'firing'
group: first(object.labels.peer, 'any')
subjects: [peer, workload(about(object)), "peer == null ? ref('Namespace', first(ns(object), 'metallb-system')) : null"]
cite: [object, peer.spec.peerASN, peer.spec.myASN]
since: object

summary: The BGP session with {{ first(object.labels.peer, 'a router') }} is down on {{ plural(siblings, 'speaker') }}, which cannot announce Services to it.
explanation: >-
  A session needs TCP 179 between the node and the router, matching AS numbers and password, and the node's address among
  the router's neighbours. Nodes that were added or replaced are often missing there.
remedy: Compare the BGPPeer with the router's settings, and keep it by nodeSelectors to the nodes that can reach that router.
commands:
  - run: oc exec {{ cli(about(object)) }} -c frr -- vtysh -c 'show bgp neighbors'
    note: Read the session's state and its last error
verify:
  run: oc exec {{ cli(about(object)) }} -c frr -- vtysh -c 'show bgp neighbors'
  expect: The BGP state is Established.
  within: 5m
references:
  - {title: Troubleshooting MetalLB, url: "https://metallb.universe.tf/troubleshooting/"}

tests:
  base:
    objects:
      BGPPeer.metallb.io metallb-system/rack: {spec: {peerAddress: 192.0.2.1}}
  fires:
    - name: down
      alerts: [{alertname: MetalLBBGPSessionDown, severity: critical, peer: "192.0.2.1:179"}]
      subject: BGPPeer metallb-system/rack
  silent:
    - name: a speaker restarts
      alerts: [{alertname: MetalLBBGPSessionDown, severity: critical, peer: "192.0.2.1:179", state: pending}]
