id: virt.boot-sources-outdated
title: Boot sources for virtual machines are not imported
severity: warning
confidence: possible
is: resource-failing

for: DataImportCron.cdi.kubevirt.io
let:
  current: condition(object, 'UpToDate')
  imports: >-
    ifCollected(list('DataVolume.cdi.kubevirt.io', ns(object)))
    .filter(v, label(v, 'cdi.kubevirt.io/dataImportCron') == name(object) && v.status.phase != 'Succeeded')
when:
  - current.status == 'False' && olderThan(first(time(current), object), '2h')
adjust:
  - {when: object.status.lastImportTimestamp != null, severity: info}
group: ns(object)
subjects: [object, imports.take(1)]
affects: ["get('DataSource.cdi.kubevirt.io', ns(object), object.spec.managedDataSource)"]
echoes: [DataImportCron]
cite: [current]

summary: "{{ plural(siblings, 'boot source') }} in {{ ns(object) }} {{ size(siblings) == 1 ? 'is' : 'are' }} not up to date: {{ brief(siblings) }}."
explanation: >-
  Operating system images are polled in public registries and imported into the default storage class. NoDigest means that
  the registry does not answer, as on a disconnected cluster; an import that never ends points at storage. Existing machines
  are not harmed, but new ones cannot be made from these sources.
remedy: >-
  Set a default storage class, and mirror the images or open the way to them. If they are not wanted, set
  enableCommonBootImageImport to false in the HyperConverged resource.
commands:
  - run: oc get dataimportcron,datavolume,imagestream -n {{ ns(object) }}
    note: See which imports are unfinished
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions[?(@.type=="UpToDate")].status}'
  expect: It prints True.
  within: 30m
references:
  - title: Runbook for CDIDataImportCronOutdated
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/CDIDataImportCronOutdated.md

tests:
  base:
    objects:
      DataImportCron.cdi.kubevirt.io openshift-virtualization-os-images/rhel9:
        status:
          conditions: [{type: UpToDate, status: "False", reason: NoDigest, message: No source digest, lastTransitionTime: now-2d}]
  fires:
    - name: disconnected
      says: [rhel9]
    - name: an earlier import can still be used
      objects:
        DataImportCron.cdi.kubevirt.io openshift-virtualization-os-images/rhel9: {status: {lastImportTimestamp: now-9d}}
      severity: info
  silent:
    - name: a new image is being imported
      objects:
        DataImportCron.cdi.kubevirt.io openshift-virtualization-os-images/rhel9:
          status: {conditions: [{type: UpToDate, status: "False", reason: ImportProgressing, lastTransitionTime: now-10m}]}
