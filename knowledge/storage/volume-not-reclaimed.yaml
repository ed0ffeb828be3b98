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
  - oc describe {{ cli(object) }}
warning: Deleting only the PersistentVolume leaves the disk behind, with nothing that points at it.
references:
  - title: Reclaiming volumes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes#reclaiming

tests:
  fires:
    - name: the disk is still attached
      objects:
        PersistentVolume pv-1: {spec: {persistentVolumeReclaimPolicy: Delete}, status: {phase: Failed, message: volume is still attached}}
      says: [pv-1]
  silent:
    - name: retained on purpose
      objects:
        PersistentVolume pv-1: {spec: {persistentVolumeReclaimPolicy: Retain}, status: {phase: Released}}
