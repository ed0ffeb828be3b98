id: storage.claim-lost
title: A bound claim has lost its volume
severity: error
confidence: proven
is: volume

for: PersistentVolumeClaim
when:
  - object.status.phase == 'Lost'
subjects: [object, "ref('PersistentVolume', object.spec.volumeName)"]
affects: [pods(object)]
cite: ["warnings(object)[0]", object.status.phase]

summary: "{{ object }} is Lost: its volume {{ first(object.spec.volumeName, 'object') }} was deleted, or now belongs to another claim."
explanation: >-
  This follows a forced deletion of the PersistentVolume, or a restore that brought back claims without their volumes. The
  disk itself may still exist in the storage system.
remedy: >-
  If the disk exists, create the PersistentVolume again under the same name, with a claimRef to this claim. Otherwise
  create the claim again and restore its data.
commands:
  - run: oc get pv {{ object.spec.volumeName }} -o yaml
    note: See whether the volume exists, and which claim it names
warning: Give the new PersistentVolume the reclaim policy Retain, or a wrong claimRef deletes the disk.
verify:
  run: oc get {{ cli(object) }}
  expect: The claim is Bound.
  within: 5m
references:
  - title: Persistent volumes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes

tests:
  fires:
    - name: the volume was deleted
      objects:
        PersistentVolumeClaim shop/data: {spec: {volumeName: pv-1}, status: {phase: Lost}}
      says: [pv-1]
  silent:
    - name: never bound
      objects:
        PersistentVolumeClaim shop/data: {status: {phase: Pending}}
