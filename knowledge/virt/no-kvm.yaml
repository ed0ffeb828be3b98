id: virt.no-kvm
title: No node offers hardware virtualization
severity: error
confidence: likely
is: pod-unschedulable

for: [Pod, VirtualMachineInstance.kubevirt.io, VirtualMachine.kubevirt.io]
let:
  scheduled: condition(object, 'PodScheduled')
  nodes: ifCollected(list('Node'))
  bare: nodes.filter(n, label(n, 'kubevirt.io/schedulable') != null && !(quantity(n.status.allocatable['devices.kubevirt.io/kvm']) > 0))
when:
  - scheduled.status == 'False' && scheduled.contains('Insufficient devices.kubevirt.io/kvm')
unless:
  # Some nodes can run machines, and turn this one down for another reason.
  - nodes.exists(n, quantity(n.status.allocatable['devices.kubevirt.io/kvm']) > 0)
group: "'cluster'"
subjects: [bare.take(3), "object.kind == 'Pod' ? owners(object) : null", object]
echoes: ['no available nodes in the cluster to run VMs', 'nodes? with kvm|kvm resource']
cite: [scheduled, "bare[0].status.allocatable['devices.kubevirt.io/kvm']", "alerts(['KubeVirtNoAvailableNodesToRunVMs', 'LowKVMNodesCount'])"]

summary: No virtual machine can be scheduled, because no node has the device devices.kubevirt.io/kvm.
explanation: >-
  virt-handler offers this device on each node that has /dev/kvm. There is none when VT-x or AMD-V is off in the firmware,
  or when the nodes are themselves virtual machines without nested virtualization, as are most cloud instances.
remedy: Enable virtualization in the nodes' firmware or hypervisor, or add bare-metal nodes. Check that virt-handler runs on them.
commands:
  - run: oc debug node/{{ name(bare[0]) }} -- chroot /host ls -l /dev/kvm
    note: See whether the node has the device
  - run: oc get daemonset virt-handler -n openshift-cnv
    note: See whether virt-handler runs
verify:
  run: oc get nodes -o 'custom-columns=NAME:.metadata.name,KVM:.status.allocatable.devices\.kubevirt\.io/kvm'
  expect: At least one node shows a number above 0.
  within: 15m
references:
  - {title: No node is available to start virtual machines, url: "https://access.redhat.com/solutions/5106121"}
  - {title: Nested virtualization, url: "https://access.redhat.com/solutions/6692341"}
  - title: Runbook for KubeVirtNoAvailableNodesToRunVMs
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/KubeVirtNoAvailableNodesToRunVMs.md

tests:
  base:
    objects:
      Node worker-1: {metadata: {labels: {kubevirt.io/schedulable: "true"}}, status: {allocatable: {devices.kubevirt.io/kvm: "0"}}}
      VirtualMachineInstance.kubevirt.io vms/db:
        status: {conditions: [{type: PodScheduled, status: "False", message: "0/1 nodes are available: 1 Insufficient devices.kubevirt.io/kvm."}]}
  fires:
    - name: no nested virtualization
      says: [no node has the device]
      subject: Node worker-1
  silent:
    - name: another node has it
      objects:
        Node worker-2: {status: {allocatable: {devices.kubevirt.io/kvm: 1k}}}
    - name: the machine lacks memory
      objects:
        VirtualMachineInstance.kubevirt.io vms/db:
          status: {conditions: [{type: PodScheduled, status: "False", message: "0/1 nodes are available: 1 Insufficient memory."}]}
