id: lab.binder
title: The volume that a claim gets
severity: info
confidence: proven
is: advice
for: PersistentVolumeClaim
when: ["object.status.phase == 'Pending'"]
group: object
subjects: [object]
cite: [object.metadata.name]
summary: >-
  {{ name(object) }}: {{ first(name(volumesFitting(object)[0]), 'none') }}
explanation: The lab holds this answer against that of the real control plane.
remedy: None.

tests:
  base:
    objects:
      PersistentVolume disk:
        spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, storageClassName: fast}
        status: {phase: Available}
      PersistentVolumeClaim shop/data:
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1G}}, storageClassName: fast}
        status: {phase: Pending}
  fires:
    - {name: a volume fits, says: ["data: disk"]}
    - name: a volume with more access modes is reserved for it
      objects:
        PersistentVolume reserved:
          spec:
            accessModes: [ReadWriteOnce, ReadOnlyMany]
            capacity: {storage: 1Gi}
            claimRef: {namespace: shop, name: data}
          status: {phase: Available}
      says: ["data: disk"]
  silent:
    - {name: it is bound, objects: {PersistentVolumeClaim shop/data: {status: {phase: Bound}}}}
