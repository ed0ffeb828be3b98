id: storage.claim-deletion-held
title: A deleted claim is kept by a pod that still names it
severity: warning
confidence: proven
is: deletion-stuck

for: PersistentVolumeClaim
let:
  users: pods(object).filter(p, p.spec.nodeName != null && p.metadata.deletionTimestamp == null)
when:
  - olderThan(object.metadata.deletionTimestamp, '15m') && 'kubernetes.io/pvc-protection' in object.metadata.finalizers
  - size(users) > 0
subjects: [object, "users.take(3)"]
cite: [object.metadata.finalizers, object.metadata.deletionTimestamp]
since: object.metadata.deletionTimestamp

summary: "{{ object }} was deleted {{ ago(object.metadata.deletionTimestamp) }} ago, and is kept only for {{ brief(users) }}."
explanation: >-
  A claim outlives every pod that names it, completed ones included. The deletion cannot be taken back: when the last of
  them goes, even for a node drain, the claim goes too, and by default its data.
remedy: If the deletion was meant, delete those pods. If not, first set the volume's reclaim policy to Retain.
commands:
  - run: oc patch pv {{ object.spec.volumeName }} -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'
    note: Keep the volume when the claim goes, only if the data is needed
warning: With the policy Delete, stopping the last pod destroys the data.
verify:
  run: oc get {{ cli(object) }} --ignore-not-found
  expect: Nothing is listed.
  within: 2m
references:
  - title: Reclaiming volumes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes#reclaiming

tests:
  base:
    objects:
      PersistentVolumeClaim shop/data: {metadata: {deletionTimestamp: now-2h, finalizers: [kubernetes.io/pvc-protection]}}
      Pod shop/backup:
        spec: {nodeName: worker-1, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
        status: {phase: Succeeded}
  fires:
    - name: a completed pod
      says: [kept only for backup]
  silent:
    - name: the pod is itself stuck terminating
      objects:
        Pod shop/backup: {metadata: {deletionTimestamp: now-2h}}
    - name: deleted a minute ago
      objects:
        PersistentVolumeClaim shop/data: {metadata: {deletionTimestamp: now-1m}}
