id: node.clock-unsynchronised
title: A node does not keep its clock in step with a time server
severity: warning
confidence: proven
is: advice

for: Alert
let:
  node: ref('Node', object.labels.instance)
when:
  - object.labels.alertname in ['NodeClockNotSynchronising', 'NodeClockSkewDetected'] && object.state == 'firing'
group: "'clock'"
subjects: [node]
echoes: ['clock skew']
cite: [object]
since: object

summary: The clock is not synchronised on {{ brief(distinct(siblings.map(a, a.labels.instance))) }}.
explanation: >-
  Nodes use public NTP servers unless told otherwise, and UDP port 123 is often blocked. A free-running clock drifts until
  Ceph, then etcd, then certificates and tokens are affected.
remedy: Give the nodes a reachable time source through a MachineConfig for /etc/chrony.conf.
commands:
  - run: oc debug node/{{ name(node) }} -- chroot /host chronyc -n sources
    note: See which time sources the node reaches
warning: The MachineConfig reboots every node of its pool.
verify:
  run: oc debug node/{{ name(node) }} -- chroot /host chronyc tracking
  expect: Leap status is Normal.
  within: 5m
references:
  - {title: Good practice for NTP, url: "https://access.redhat.com/solutions/778603"}
  - {title: Configuring chrony, url: "https://access.redhat.com/solutions/3073261"}
  - {title: Runbook for NodeClockNotSynchronising, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeClockNotSynchronising.md"}

tests:
  fires:
    - name: no time source
      alerts: [{alertname: NodeClockNotSynchronising, instance: worker-0}]
      subject: Node worker-0
  silent:
    - name: just after a boot
      alerts: [{alertname: NodeClockNotSynchronising, instance: worker-0, state: pending}]
