id: storage.vsphere-disk-uuid-off
title: A node's virtual machine does not show its disks' UUIDs
severity: warning
confidence: proven
is: storage-backend

for: cluster
logs:
  checks: {pattern: 'the node has (empty disk\.enableUUID|disk\.enableUUID = FALSE)', namespace: openshift-cluster-storage-operator}
let:
  operator: ref('ClusterOperator', 'storage')
  reports: operator.status.conditions.filter(c, c.contains('disk.enableUUID')) + ifCollected(hits(checks)).filter(line, within(line, '2h'))
  nodes: ifCollected(list('Node')).filter(n, reports.contains([name(n) + ' ', name(n) + ':']))
when:
  - size(reports) > 0
subjects: [nodes.take(6), operator]
echoes: ['disk\.enableUUID', 'disk: \w+ not attached to node', 'VSphereOpenshiftNodeHealthFail|CheckNodeDiskUUID']
cite: [reports]

summary: "disk.EnableUUID is not TRUE on the virtual machine of {{ size(nodes) > 0 ? brief(nodes) : 'a node' }}, so vSphere volumes do not mount there."
explanation: >-
  A node finds an attached volume by its UUID under /dev/disk/by-id, which vSphere exposes only with this setting. Machines
  made by hand or from another template often lack it.
remedy: Drain and power off each such machine, set disk.EnableUUID to TRUE, and set it in the template too.
commands:
  - run: govc vm.change -vm {{ name(nodes[0]) }} -e disk.EnableUUID=TRUE
    note: Turn the setting on once the node is drained and powered off, then power it on and uncordon it
warning: The setting takes effect only after a power cycle.
verify:
  expect: Pods on the node mount their vSphere volumes.
  within: 15m
references:
  - {title: Checking disk.EnableUUID on a virtual machine, url: "https://access.redhat.com/solutions/4606201"}
  - {title: What the vSphere problem detector checks, url: "https://github.com/openshift/enhancements/blob/master/enhancements/storage/vsphere-problem-detector.md"}

tests:
  base:
    objects:
      Node worker-1: {}
      Node worker-10: {}
  fires:
    - name: one node
      logs:
        openshift-cluster-storage-operator/vsphere-problem-detector-operator-1/detector: "CheckNodeDiskUUID:worker-10 failed: the node has empty disk.enableUUID"
      subject: Node worker-10
  silent:
    - name: the check passes
      logs:
        openshift-cluster-storage-operator/vsphere-problem-detector-operator-1/detector: "CheckNodeDiskUUID:worker-10 passed"
