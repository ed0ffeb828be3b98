id: node.system-reservation-exceeded
title: System services use more memory than the node reserves for them
severity: warning
confidence: proven
is: advice

for: Alert
let:
  node: ref('Node', object.labels.node)
when:
  - object.labels.alertname == 'SystemMemoryExceedsReservation' && object.state == 'firing'
group: "'reservation'"
subjects: [node]
cite: [object, node.status.capacity.memory, node.status.allocatable.memory]
since: object

summary: The kubelet, CRI-O and other services on {{ brief(siblings.map(a, a.labels.node)) }} use over 95% of the memory reserved for them.
explanation: >-
  The default reservation of 1 GiB suits a small node. Services grow with the number of pods, and what they take beyond
  the reservation is also promised to pods, so a full node runs out of memory.
remedy: "Set `autoSizingReserved: true`, or a larger `systemReserved`, in a KubeletConfig for the node's pool."
warning: A new KubeletConfig reboots every node of its pool.
verify:
  expect: The alert SystemMemoryExceedsReservation stops, once the pool has updated.
  within: 1h
references:
  - {title: How much CPU and memory to reserve on nodes, url: "https://access.redhat.com/solutions/5843241"}

tests:
  fires:
    - name: firing
      alerts: [{alertname: SystemMemoryExceedsReservation, node: worker-0}]
      subject: Node worker-0
  silent:
    - name: only pending
      alerts: [{alertname: SystemMemoryExceedsReservation, node: worker-0, state: pending}]
