id: virt.paused-on-io-error
title: Virtual machines are paused by a storage error
severity: error
confidence: likely
is: pod-unready

for: VirtualMachineInstance.kubevirt.io
let:
  paused: condition(object, 'Paused')
  complaint: ifCollected(warnings(object)).find(e, e.reason == 'IOerror')
  claims: >-
    object.spec.volumes.map(v, ref('PersistentVolumeClaim', ns(object), first(v.dataVolume.name, v.persistentVolumeClaim.claimName)))
when:
  - paused.status == 'True' && (paused.reason == 'PausedIOError' || paused.contains('IO error'))
group: "'cluster'"
subjects: [object, claims, owners(object), pods(object)]
cite: [paused, complaint]
since: paused

summary: "{{ plural(siblings, 'virtual machine') }} froze when a disk returned an error: {{ brief(siblings) }}."
explanation: >-
  The hypervisor pauses a guest instead of passing it a failed write. The storage is full or has lost its paths. A disk
  image on a filesystem volume can also fill that volume while the guest still sees free space.
remedy: Repair or enlarge the storage behind the machine's disks, then resume it.
commands:
  - run: oc get pvc -n {{ ns(object) }}
    note: List the claims behind the machine's disks
  - run: virtctl unpause vm {{ name(object) }} -n {{ ns(object) }}
    note: Resume the machine, once the storage is repaired or enlarged
warning: Restarting the machine instead loses the writes that it holds.
verify:
  run: oc get vm {{ name(object) }} -n {{ ns(object) }}
  expect: STATUS is Running, and stays so.
  within: 2m
references:
  - title: Runbook for VirtualMachineStuckOnNode
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/VirtualMachineStuckOnNode.md

tests:
  fires:
    - name: an I/O error
      objects:
        VirtualMachineInstance.kubevirt.io vms/db:
          status: {conditions: [{type: Paused, status: "True", reason: PausedIOError, message: "VMI was paused, low-level IO error detected"}]}
      says: [low-level IO error]
  silent:
    - name: paused on purpose
      objects:
        VirtualMachineInstance.kubevirt.io vms/db: {status: {conditions: [{type: Paused, status: "True", reason: PausedByUser, message: VMI was paused by user}]}}
