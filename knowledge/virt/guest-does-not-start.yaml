id: virt.guest-does-not-start
title: The hypervisor cannot start a virtual machine
severity: warning
confidence: likely
is: pod-crashing

for: [VirtualMachine.kubevirt.io, VirtualMachineInstance.kubevirt.io]
let:
  instance: ref('VirtualMachineInstance.kubevirt.io', ns(object), name(object))
  machine: first(owners(object).find(o, o.kind == 'VirtualMachine'), object)
  report: >-
    first(instance.status.conditions.find(c, c.type == 'Synchronized' && c.status == 'False' && c.reason.contains('Domain')),
    ifCollected(warnings(instance, '1h')).find(e, e.reason == 'SyncFailed'))
  launcher: ifCollected(pods(object)).sortBy(p, time(p))[-1]
when:
  - >-
    object.status.printableStatus == 'CrashLoopBackOff'
    || object.status.phase in ['Scheduled', 'Failed'] && report != null && (olderThan(object, '3m') || repeats(report) >= 5)
subjects: [machine, object, launcher]
cite: [report, "lastWords(launcher, 'compute')", object.status.startFailure.consecutiveFailCount, object.status.printableStatus]

summary: Virtual machine {{ ns(object) }}/{{ name(object) }} gets a node, but its guest does not start there.
explanation: >-
  The launcher pod runs, and libvirt, QEMU or virt-handler then refuses the machine. Common reasons are a disk that cannot
  be opened or is too small for its image, a machine type or CPU that the node no longer supports, and a network interface
  or device that cannot be set up.
remedy: >-
  {{ report.contains('machine type') ? 'Set spec.template.spec.domain.machine.type to q35, and restart the machine.'
  : "Correct what the error names. If there is none, read the launcher's log while the machine starts." }}
commands:
  - run: oc logs -n {{ ns(object) }} -l vm.kubevirt.io/name={{ name(object) }} -c compute --tail=100
    note: Read the launcher's log
verify:
  run: oc get vm {{ name(object) }} -n {{ ns(object) }}
  expect: STATUS is Running.
  within: 5m
references:
  - title: Runbook for VirtualMachineStuckOnNode
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/VirtualMachineStuckOnNode.md

tests:
  base:
    objects:
      VirtualMachineInstance.kubevirt.io vms/db: {status: {phase: Scheduled}}
      Event vms/e:
        involvedObject: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, namespace: vms, name: db}
        type: Warning
        reason: SyncFailed
        lastTimestamp: now-2m
        message: "server error. command SyncVMI failed: Could not open '/var/run/kubevirt-private/vmi-disks/root/disk.img': Permission denied"
  fires:
    - name: QEMU cannot open the disk
      says: [Permission denied]
  silent:
    - name: a retry worked
      objects:
        VirtualMachineInstance.kubevirt.io vms/db: {status: {phase: Running}}
