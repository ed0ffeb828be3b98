id: network.link-unstable
title: A node's network link is down or keeps dropping
severity: warning
confidence: likely
is: resource-failing

for: Alert
let:
  node: ref('Node', object.labels.instance)
  link: first(object.labels.master, object.labels.device, 'an interface')
when:
  - name(object) in ['NodeBondingDegraded', 'NodeNetworkInterfaceFlapping', 'NodeNetworkReceiveErrs', 'NodeNetworkTransmitErrs']
  - object.state == 'firing' && node != null
subjects: [node]
cite: [object]
since: object

summary: >-
  On {{ node }}, {{ link }} {{ name(object) == 'NodeBondingDegraded' ? 'has lost a member' : name(object).endsWith('Flapping') ? 'keeps going down and up' : 'has packet errors' }}.
explanation: >-
  The fault is below the cluster: a cable, a transceiver, a switch port, an LACP setting or the card's firmware. A bond hides
  it until its last member fails, and lost packets show as timeouts in etcd and storage.
remedy: Check the link's state and counters on the node and on its switch port.
commands:
  - run: oc debug {{ cli(node) }} -- chroot /host ip -s link
    note: Read the link's state and error counters
verify:
  expect: The alert {{ name(object) }} is no longer listed under Observe > Alerting in the web console.
  within: 15m
references:
  - {title: The NodeNetworkInterfaceDown alert for an interface that is not used, url: "https://access.redhat.com/solutions/7123315"}
  - {title: Troubleshooting network issues, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#troubleshooting-network-issues"}

tests:
  fires:
    - name: a bond
      alerts: [{alertname: NodeBondingDegraded, severity: warning, instance: worker-0, master: bond0}]
      says: [bond0 has lost a member]
  silent:
    - name: during a reboot
      alerts: [{alertname: NodeBondingDegraded, severity: warning, instance: worker-0, master: bond0, state: pending}]
    - name: an alert about the node's clock
      alerts: [{alertname: NodeClockSkewDetected, severity: warning, instance: worker-0, master: bond0}]
