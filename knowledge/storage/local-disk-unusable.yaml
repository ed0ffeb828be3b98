id: storage.local-disk-unusable
title: The Local Storage Operator cannot make a volume of a disk
severity: warning
confidence: likely
is: storage-backend

for: [LocalVolume.local.storage.openshift.io, LocalVolumeSet.local.storage.openshift.io]
let:
  errors: ifCollected(warnings(object, '3h')).filter(e, e.reason.startsWith('Error') && e.reason != 'ErrorMaxCountReached')
  classes: object.spec.storageClassDevices.map(d, d.storageClassName) + [object.spec.storageClassName]
  claims: ifCollected(list('PersistentVolumeClaim')).filter(c, c.status.phase == 'Pending' && c.spec.storageClassName in classes)
when:
  - size(errors) > 0 || object.status.totalProvisionedDeviceCount == 0
  - olderThan(object, '10m')
adjust:
  - {when: size(claims) == 0, severity: info}
affects: [claims, pods(claims)]
cite: [errors, object.status.totalProvisionedDeviceCount]

summary: >-
  {{ object }} {{ size(errors) > 0 ? 'cannot use a disk' : 'has found no disk' }}{{ size(claims) > 0 ? ', which leaves ' + plural(claims, 'claim') + ' pending' : '' }}.
explanation: >-
  A listed path must exist on the selected nodes. A LocalVolumeSet takes only disks that fit its filters and have no
  partitions or filesystem, so one used by an earlier cluster is passed over. Tainted nodes need a toleration.
remedy: Compare the paths, filters and node selector with the nodes' disks, and name disks by /dev/disk/by-id.
commands:
  - run: oc logs -n {{ ns(object) }} daemonset/diskmaker-manager -c diskmaker-manager --tail=100
    note: Read why each disk is passed over
warning: Wiping a disk so that it is taken destroys what is on it.
verify:
  run: oc get pv
  expect: There is a volume of class {{ brief(classes) }} for each disk.
  within: 5m
references:
  - title: Persistent storage using local volumes
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/storage/index#persistent-storage-using-local-volume"

tests:
  base:
    objects:
      LocalVolumeSet.local.storage.openshift.io openshift-local-storage/disks: {spec: {storageClassName: localblock}, status: {totalProvisionedDeviceCount: 0}}
      PersistentVolumeClaim openshift-storage/osd-0: {spec: {storageClassName: localblock}, status: {phase: Pending}}
  fires:
    - name: no disk qualifies
      says: [has found no disk, 1 claim pending]
      severity: warning
    - name: no claim waits for it
      objects:
        PersistentVolumeClaim openshift-storage/osd-0: null
      severity: info
  silent:
    - name: disks were found
      objects:
        LocalVolumeSet.local.storage.openshift.io openshift-local-storage/disks: {status: {totalProvisionedDeviceCount: 3}}
    - name: created five minutes ago
      objects:
        LocalVolumeSet.local.storage.openshift.io openshift-local-storage/disks: {metadata: {creationTimestamp: now-5m}}
