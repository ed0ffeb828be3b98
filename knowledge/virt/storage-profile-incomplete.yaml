id: virt.storage-profile-incomplete
title: A DataVolume gets no claim, because its access mode cannot be worked out
severity: warning
confidence: proven
is: configuration

for: DataVolume.cdi.kubevirt.io
let:
  report: (object.status.conditions + ifCollected(warnings(object))).find(r, r.contains(['missing accessMode', 'no accessMode specified']))
  profile: capture(report, r'StorageProfile ([\w.-]*\w)')
  machines: machinesUsing(object)
when:
  - object.status.phase == null || object.status.phase in ['Pending', 'Unknown', '']
  - report != null
group: first(profile, 'none')
subjects: ["ref('StorageProfile.cdi.kubevirt.io', profile)", object, "ref('StorageClass', first(profile, object.spec.storage.storageClassName))"]
affects: [machines, "machines.flatMap(m, owned(m))"]
echoes: ['(?i)incomplete StorageProfile|StorageProfiles? .*incomplete|no default (OpenShift|Kubernetes|storage)']
cite: [report]

summary: >-
  No claim is made for {{ plural(siblings, 'DataVolume') }} ({{ brief(siblings) }}), because
  {{ profile != null ? 'StorageProfile ' + profile + ' gives no access mode' : 'the storage class does not exist, or there is no default' }}.
explanation: >-
  A DataVolume that leaves out its access and volume modes takes them from the profile of its class. Profiles are filled in
  only for provisioners that the importer knows. Boot sources and machines made from templates all rely on this.
remedy: >-
  {{ profile != null ? 'Set in the profile the modes that the storage supports. Live migration needs ReadWriteMany.'
  : 'Name a class that exists, or mark one as the default.' }}
commands:
  - run: >-
      oc patch storageprofile {{ profile }} --type merge -p
      '{"spec":{"claimPropertySets":[{"accessModes":["MODE"],"volumeMode":"Filesystem"}]}}'
    note: Say which mode the storage supports
    fill: {MODE: "ReadWriteMany if several nodes can mount a volume at once, else ReadWriteOnce"}
verify:
  run: oc get pvc {{ name(object) }} -n {{ ns(object) }}
  expect: The claim exists.
  within: 2m
references:
  - title: Runbook for CDIStorageProfilesIncomplete
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/CDIStorageProfilesIncomplete.md

tests:
  base:
    objects:
      DataVolume.cdi.kubevirt.io vms/root: {}
      Event vms/e:
        involvedObject: {apiVersion: cdi.kubevirt.io/v1, kind: DataVolume, namespace: vms, name: root}
        type: Warning
        reason: ErrClaimNotValid
        lastTimestamp: now-2m
        message: DataVolume.storage spec is missing accessMode and volumeMode, cannot get access mode from StorageProfile nfs-client
  fires:
    - name: an unknown provisioner
      subject: StorageProfile nfs-client
  silent:
    - name: the profile was completed
      objects:
        DataVolume.cdi.kubevirt.io vms/root: {status: {phase: ImportInProgress}}
    - name: the claim is invalid for another reason
      objects:
        Event vms/e: {message: DataVolume.storage spec is missing a size}
