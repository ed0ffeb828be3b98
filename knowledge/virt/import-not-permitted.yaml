id: virt.import-not-permitted
title: The importer may not write to its volume
severity: warning
confidence: proven
is: volume
supersedes: [generic.crash-loop, generic.claim-pending, workload.write-denied]

for: DataVolume.cdi.kubevirt.io
let:
  claim: ref('PersistentVolumeClaim', ns(object), name(object))
  importers: importersOf(object, claim)
  reports: object.status.conditions + importers.flatMap(p, [lastWords(p)] + ifCollected(errors(p)))
  report: >-
    reports.find(r, r.matches(r'(/dev/cdi-block-volume|/data|/scratch)\S*: [Pp]ermission denied'))
  machines: machinesUsing(object)
when:
  - object.status.phase != 'Succeeded' && !isTrue(object, 'Running')
  - report != null
subjects: [object, importers, claim]
affects: [machines, "machines.flatMap(m, owned(m))"]
echoes: [CDIDataVolumeUnusualRestartCount]
cite: [report]

summary: >-
  The importer of {{ object }} is denied access to its {{ report.contains('cdi-block-volume') ? 'block device' : 'volume' }}.
explanation: >-
  The importer does not run as root. It can open a block device only if the runtime hands devices to the pod's user, and
  write to a filesystem only if the driver applies the pod's group, which NFS and host-path storage often do not.
remedy: >-
  {{ report.contains('cdi-block-volume') ? "Set device_ownership_from_security_context to true in the nodes' container runtime."
  : "Make the volume writable for user and group 107, or use a driver whose fsGroupPolicy is File." }}
commands:
  - run: oc logs {{ cli(importers[0]) }} --previous
    note: Read the importer's last run
verify:
  run: oc get {{ cli(object) }}
  expect: PHASE is Succeeded.
  within: 30m
references:
  - title: The importer is denied a block volume
    url: https://github.com/kubevirt/containerized-data-importer/issues/2638
    when: report.contains('cdi-block-volume')
  - title: The importer is denied a filesystem volume
    url: https://github.com/kubevirt/containerized-data-importer/issues/2859
    when: "!report.contains('cdi-block-volume')"

tests:
  base:
    objects:
      DataVolume.cdi.kubevirt.io vms/root: {status: {phase: ImportInProgress}}
      Pod vms/importer-root: {status: {containerStatuses: [{name: importer, restartCount: 9}]}}
    logs:
      vms/importer-root/importer/previous: "E0601 11:58:00.458047       1 importer.go:129] exit status 1, blockdev: cannot open /dev/cdi-block-volume: Permission denied"
  fires:
    - name: a block device owned by root
      says: [device_ownership_from_security_context]
  silent:
    - name: imported since
      objects:
        DataVolume.cdi.kubevirt.io vms/root: {status: {phase: Succeeded}}
        Pod vms/importer-root:
          status: {phase: Succeeded, containerStatuses: [{name: importer, restartCount: 9, state: {terminated: {exitCode: 0}}}]}
    - name: the importer fails for another reason
      logs:
        vms/importer-root/importer/previous: >-
          E0601 11:58:00.458047       1 importer.go:129] exit status 1, blockdev: cannot open /dev/cdi-block-volume: No such
          device
