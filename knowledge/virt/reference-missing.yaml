id: virt.reference-missing
title: A virtual machine names a disk, network or instance type that does not exist
severity: warning
confidence: proven
is: configuration

for: [VirtualMachine.kubevirt.io, VirtualMachineInstance.kubevirt.io]
let:
  wording: >-
    r'PVC \S+ does not exist|find PVC \S+|[Ff]ailed to locate network attachment definition \S+[^\s:]|\S*(?:instancetype|preference|datasource)\S*\.kubevirt\.io "[^"]+" not found'
  report: first(object.status.conditions.find(c, c.matches(wording)), ifCollected(events(object, '1h')).find(e, e.matches(wording)))
  machine: first(owners(object).find(o, o.kind == 'VirtualMachine'), object)
  claim: capture(report, r'PVC (?:\S+/)?([\w.-]+)')
when:
  - object.status.phase in ['Pending', 'Scheduling'] || object.status.printableStatus in ['Stopped', 'Starting', 'Provisioning', 'ErrorPvcNotFound']
  - report != null && olderThan(object, '3m')
unless:
  # A DataVolume of that name is still to make the claim.
  - claim != null && get('DataVolume.cdi.kubevirt.io', ns(object), claim) != null
  - claim != null && get('PersistentVolumeClaim', ns(object), claim) != null
subjects: [machine, object, "ref('PersistentVolumeClaim', ns(object), claim)"]
cite: [report, object.status.printableStatus]

summary: "Virtual machine {{ ns(object) }}/{{ name(object) }} cannot start: {{ capture(report, wording) }}."
explanation: >-
  A launcher pod is made only when everything that the machine names exists. Disks must be in its own namespace, as must a
  network attachment definition that is named without one. They are often left behind when a machine is copied or restored.
remedy: Create what is missing, or correct the name in the machine and restart it.
commands:
  - run: oc get pvc,datavolume,network-attachment-definitions -n {{ ns(object) }}
    note: List what exists
verify:
  run: oc get vm {{ name(object) }} -n {{ ns(object) }}
  expect: STATUS is Running.
  within: 5m
references:
  - title: Runbook for VirtualMachineStuckInUnhealthyState
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/VirtualMachineStuckInUnhealthyState.md

tests:
  base:
    objects:
      VirtualMachineInstance.kubevirt.io vms/db:
        status: {phase: Pending, conditions: [{type: Synchronized, status: "False", message: "PVC vms/db-root does not exist, waiting for it to appear"}]}
  fires:
    - name: a disk
      says: [db-root does not exist]
    - name: a network
      objects:
        VirtualMachineInstance.kubevirt.io vms/db:
          status: {conditions: [{type: Synchronized, status: "False", message: "failed to render launch manifest: failed to locate network attachment definition vms/vlan20"}]}
      says: [vms/vlan20]
  silent:
    - name: a DataVolume is about to make the claim
      objects:
        DataVolume.cdi.kubevirt.io vms/db-root: {}
    - name: the machine has since started
      objects:
        VirtualMachineInstance.kubevirt.io vms/db: {status: {phase: Running}}
    - name: the machine is a minute old
      objects:
        VirtualMachineInstance.kubevirt.io vms/db: {metadata: {creationTimestamp: now-1m}}
    - name: the claim has since been created
      objects:
        PersistentVolumeClaim vms/db-root: {}
