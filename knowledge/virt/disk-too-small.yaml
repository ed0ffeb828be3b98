id: virt.disk-too-small
title: A disk image does not fit its volume
severity: warning
confidence: proven
is: volume
supersedes: [generic.crash-loop, generic.claim-pending, storage.volume-full]

for: DataVolume.cdi.kubevirt.io
let:
  claim: ref('PersistentVolumeClaim', ns(object), name(object))
  importers: importersOf(object, claim)
  reports: importers.map(p, lastWords(p)) + object.status.conditions + ifCollected(warnings(object)).take(3)
  report: >-
    reports.filter(r, r.matches(r'(?i)too small to contain|image size \d+ is larger than|no space left on device|is smaller than the source'))
  size: first(object.spec.storage, object.spec.pvc).resources.requests.storage
  machines: machinesUsing(object)
when:
  - object.status.phase != 'Succeeded'
  - size(report) > 0
subjects: [object, importers, claim]
affects: [machines, "machines.flatMap(m, owned(m))"]
echoes: [CDIDataVolumeUnusualRestartCount]
cite: [report, size]

summary: "{{ object }} is too small for its image{{ size == null ? '' : ' at ' + size }}."
explanation: >-
  What must fit is the image's virtual size, not the size of its file. On a filesystem volume, a share is also kept back
  for overhead, which is added to the request only when that is made under spec.storage.
remedy: Create the DataVolume again, under spec.storage, with at least the virtual size that qemu-img info gives.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read the DataVolume's size and error
verify:
  run: oc get {{ cli(object) }}
  expect: PHASE is Succeeded.
  within: 30m
references:
  - title: Runbook for CDIDataVolumeUnusualRestartCount
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/CDIDataVolumeUnusualRestartCount.md

tests:
  base:
    objects:
      DataVolume.cdi.kubevirt.io vms/root:
        spec: {pvc: {resources: {requests: {storage: 10Gi}}}}
        status: {phase: ImportInProgress, conditions: [{type: Running, status: "False", message: DataVolume too small to contain image}]}
  fires:
    - name: too small
      says: [at 10Gi]
  silent:
    - name: still importing
      objects:
        DataVolume.cdi.kubevirt.io vms/root: {status: {conditions: [{type: Running, status: "True", reason: Pod is running}]}}
    - name: the import has since succeeded
      objects:
        DataVolume.cdi.kubevirt.io vms/root: {status: {phase: Succeeded}}
