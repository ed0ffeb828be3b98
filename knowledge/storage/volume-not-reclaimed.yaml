id: storage.volume-not-reclaimed
title: Released volumes cannot be deleted from their storage
severity: warning
confidence: likely
is: deletion-stuck
supersedes: [generic.failed-phase, generic.repeating-event]

for: PersistentVolume
let:
  refusal: first(ifCollected(warnings(object, '1h')).find(e, e.reason == 'VolumeFailedDelete' && repeats(e) >= 5), object.status.message)
when:
  - object.status.phase in ['Released', 'Failed'] && object.spec.persistentVolumeReclaimPolicy == 'Delete'
  - refusal != null
adjust:
  - {when: "refusal.contains('no deletable volume plugin')", severity: info}
group: first(object.spec.storageClassName, '')
cite: [refusal, object.status.phase]

summary: "{{ plural(siblings, 'volume') }} whose claim is gone cannot be deleted from the storage: {{ brief(siblings) }}."
explanation: >-
  The driver does not delete a disk that is still attached or has snapshots or clones, and a volume made by hand has no
  driver to do it. The space stays in use.
remedy: Remove what holds the disk. If it was made by hand, delete it in the storage system and then delete the volume.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read why the deletion fails
warning: Deleting only the PersistentVolume leaves the disk behind, with nothing that points at it.
verify:
  run: oc get {{ cli(object) }}
  expect: The volume is not found.
  within: 5m
references:
  - title: Reclaiming volumes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes#reclaiming

tests:
  base:
    objects:
      PersistentVolume pv-1:
        spec: {persistentVolumeReclaimPolicy: Delete}
        status: {phase: Failed, message: volume is still attached}
  fires:
    - name: the disk is still attached
      says: [pv-1]
    - name: it was made by hand, so no driver can delete it
      objects:
        PersistentVolume pv-1: {status: {message: no deletable volume plugin matched}}
      severity: info
  silent:
    - name: retained on purpose
      objects:
        PersistentVolume pv-1:
          spec: {persistentVolumeReclaimPolicy: Retain}
          status: {message: null, phase: Released}
    - name: it is meant to be kept
      objects:
        PersistentVolume pv-1: {spec: {persistentVolumeReclaimPolicy: Retain}}
    - name: released, with no failure to delete it
      objects:
        PersistentVolume pv-1: {status: {message: null, phase: Released}}
