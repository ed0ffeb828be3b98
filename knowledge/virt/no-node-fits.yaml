id: virt.no-node-fits
title: No node has the CPU model, device or bridge that a virtual machine needs
severity: warning
confidence: likely
is: pod-unschedulable

for: VirtualMachineInstance.kubevirt.io
let:
  launcher: ifCollected(pods(object)).find(p, p.status.phase == 'Pending')
  scheduled: first(condition(object, 'PodScheduled'), condition(launcher, 'PodScheduled'))
  nodes: ifCollected(list('Node'))
  labels: launcher.spec.nodeSelector.filter(key, size(nodes) > 0 && !nodes.exists(n, label(n, key) == launcher.spec.nodeSelector[key]))
  devices: captureAll(scheduled, r'Insufficient ([\w.-]+/[\w.-]*\w|hugepages-\w+)').filter(d, !d.startsWith('devices.kubevirt.io/'))
  lacksHandler: "'kubevirt.io/schedulable' in labels"
  handlers: ifCollected(list('DaemonSet')).filter(d, name(d) == 'virt-handler')
when:
  - object.status.phase in ['Pending', 'Scheduling'] && scheduled.status == 'False'
  - size(labels) + size(devices) > 0
adjust:
  - {when: "within(object, '3m')", severity: info}
  - {when: lacksHandler, severity: error}
group: "[ns(object), labels, devices]"
subjects: [object, owners(object), launcher, "lacksHandler ? handlers : null"]
cite: [scheduled, "labels.map(key, launcher.spec.nodeSelector[key])"]

summary: >-
  {{ size(siblings) == 1 ? 'Virtual machine ' + ns(object) + '/' + name(object) : 'The virtual machines ' + brief(siblings) + ' in ' + ns(object) }}
  cannot be scheduled, because no node has
  {{ size(labels) > 0 ? 'the label ' + brief(labels) : 'enough ' + brief(devices) }}.
explanation: >-
  A machine's CPU model, features, machine type and dedicated CPUs become node labels that its launcher pod selects. Its
  GPUs, bridges and huge pages become resources that it requests. virt-handler sets the labels, and marks a node
  schedulable only while it runs there.
remedy: >-
  {{ lacksHandler ? "Get virt-handler running on the nodes, and check the workloads' node placement in the HyperConverged resource."
  : 'Provide that on a node, or remove the demand from the machine and restart it.' }}
commands:
  - run: oc describe {{ cli(launcher) }}
    note: Read what the launcher pod asks for
verify:
  run: oc get vmi {{ name(object) }} -n {{ ns(object) }}
  expect: PHASE is Running.
  within: 5m
references:
  - title: Runbook for VirtualMachineStuckInUnhealthyState
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/VirtualMachineStuckInUnhealthyState.md

tests:
  base:
    objects:
      Node worker-1: {metadata: {labels: {kubevirt.io/schedulable: "true"}}}
      VirtualMachineInstance.kubevirt.io vms/db:
        status: {phase: Scheduling, conditions: [{type: PodScheduled, status: "False", message: "0/1 nodes are available: 1 Insufficient memory."}]}
      Pod vms/virt-launcher-db-x:
        metadata: {ownerReferences: [{apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, name: db}]}
        spec: {nodeSelector: {kubevirt.io/schedulable: "true"}}
        status: {phase: Pending}
  fires:
    - name: a CPU model that no node has
      objects:
        Pod vms/virt-launcher-db-x: {spec: {nodeSelector: {cpu-model.node.kubevirt.io/EPYC: "true"}}}
      says: [the label cpu-model.node.kubevirt.io/EPYC]
    - name: a bridge that no node has
      objects:
        VirtualMachineInstance.kubevirt.io vms/db:
          status: {conditions: [{type: PodScheduled, status: "False", message: "0/1 nodes are available: 1 Insufficient bridge.network.kubevirt.io/br1."}]}
      says: [enough bridge.network.kubevirt.io/br1]
    - name: two machines lack the same bridge
      objects:
        VirtualMachineInstance.kubevirt.io vms/db:
          status: {conditions: [{type: PodScheduled, status: "False", message: "1 Insufficient bridge.network.kubevirt.io/br1."}]}
        VirtualMachineInstance.kubevirt.io vms/web:
          status: {phase: Scheduling, conditions: [{type: PodScheduled, status: "False", message: "1 Insufficient bridge.network.kubevirt.io/br1."}]}
      says: [db and web in vms]
    - name: the machine is a minute old
      objects:
        VirtualMachineInstance.kubevirt.io vms/db: {metadata: {creationTimestamp: now-1m}}
        Pod vms/virt-launcher-db-x: {spec: {nodeSelector: {cpu-model.node.kubevirt.io/EPYC: "true"}}}
      severity: info
    - name: no node takes any machine
      objects:
        Node worker-1: {metadata: {labels: {kubevirt.io/schedulable: "false"}}}
        Pod vms/virt-launcher-db-x: {spec: {nodeSelector: {cpu-model.node.kubevirt.io/EPYC: "true"}}}
      severity: error
  silent:
    - name: plain lack of memory
    - name: the machine has since been scheduled
      objects:
        VirtualMachineInstance.kubevirt.io vms/db: {status: {phase: Running}}
        Pod vms/virt-launcher-db-x: {spec: {nodeSelector: {cpu-model.node.kubevirt.io/EPYC: "true"}}}
