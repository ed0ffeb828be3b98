id: virt.import-source-fails
title: A disk image cannot be fetched or read
severity: warning
confidence: likely
is: volume
supersedes: [generic.crash-loop, generic.claim-pending]

for: DataVolume.cdi.kubevirt.io
let:
  claim: ref('PersistentVolumeClaim', ns(object), name(object))
  importers: importersOf(object, claim)
  crashing: importers.filter(p, !ready(p) && containers(p).exists(c, c.lastState.terminated.reason == 'Error'))
  reports: >-
    [condition(object, 'Running').message] + ifCollected(warnings(object)).take(3)
    + crashing.flatMap(p, containers(p)).map(c, c.lastState.terminated.message)
  logged: crashing.map(p, lastWords(p))[0]
  report: first(reports.find(r, r.matches(r'Unable to (connect to \S+ data source|process data)')), logged)
  machines: machinesUsing(object)
when:
  - object.status.phase != 'Succeeded' && !isTrue(object, 'Running')
  - report != null && !([report, logged].matches(r'(?i)larger than|too small|no space left|permission denied|scratch space required'))
adjust:
  - {when: "within(object, '3m')", severity: info}
group: "label(object, 'cdi.kubevirt.io/dataImportCron') != null ? ns(object) : object"
subjects: [object, importers, claim]
affects: [machines, "machines.flatMap(m, owned(m))"]
echoes: [CDIDataVolumeUnusualRestartCount]
cite: [report, logged, "first(object.spec.source.http.url, object.spec.source.registry.url)", object.status.restartCount]

summary: >-
  The importer cannot fetch or read the source of {{ object }}{{ size(siblings) > 1 ? ' and ' + (size(siblings) - 1) + ' more' : '' }}.
explanation: >-
  The importer pod downloads the image itself. It does not use the nodes' mirrors, pull secret or registry certificates,
  unless a registry source has pullMethod node. It retries for ever, and machines that need the disk stay in Provisioning.
remedy: >-
  {{ report.contains('x509') ? "Put the server's CA into a ConfigMap, and name it in the source's certConfigMap"
  : report.matches(r'(?i)got 40[13]|unauthorized') ? "Name valid credentials in the source's secretRef"
  : 'Correct the URL, or make it reachable from pods' }}. A DataVolume cannot be edited, so create it again.
commands:
  - run: oc logs {{ cli(importers[0]) }} --previous
    note: Read the importer's last run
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
        status:
          phase: ImportInProgress
          conditions: [{type: Running, status: "False", message: "Unable to connect to http data source: x509: certificate signed by unknown authority"}]
  fires:
    - name: a private CA
      says: [certConfigMap]
    - name: only the importer's log tells
      objects:
        DataVolume.cdi.kubevirt.io vms/root: {status: {conditions: [{type: Running, status: "False", reason: CrashLoopBackOff}]}}
        Pod vms/importer-root: {status: {containerStatuses: [{name: importer, restartCount: 9, lastState: {terminated: {reason: Error}}}]}}
      logs:
        vms/importer-root/importer/previous: "E0601 11:58:00.458047       1 importer.go:347] expected status code 200, got 404. Status: 404 Not Found"
      says: [got 404, Correct the URL]
    - name: the DataVolume is a minute old
      objects:
        DataVolume.cdi.kubevirt.io vms/root: {metadata: {creationTimestamp: now-1m}}
      severity: info
  silent:
    - name: the importer restarts to get scratch space
      objects:
        DataVolume.cdi.kubevirt.io vms/root:
          status: {conditions: [{type: Running, status: "False", message: "Unable to process data: scratch space required and none found"}]}
    - name: the import has since succeeded
      objects:
        DataVolume.cdi.kubevirt.io vms/root: {status: {phase: Succeeded}}
