# Not a rule for users: it prints the model's answers, so that its tests can hold them.
id: model.storage
title: A claim against every volume
severity: info
confidence: possible
is: advice
for: PersistentVolumeClaim
when: ["name(object) == 'new'"]
cite: [object.metadata.name]
summary: >-
  [{{ first(whyNotBound(object).kind, 'none') }}] {{ first(whyNotBound(object).reason, '') }} <{{ first(name(volumesFitting(object)[0]), 'none') }}>
explanation: A test.
remedy: None.

tests:
  base:
    objects:
      StorageClass local: {provisioner: kubernetes.io/no-provisioner}
      PersistentVolume disk:
        metadata: {labels: {tier: slow}}
        spec: {storageClassName: local, accessModes: [ReadWriteOnce], capacity: {storage: 10Gi}}
        status: {phase: Available}
      PersistentVolumeClaim shop/new:
        spec: {storageClassName: local, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10G}}}
        status: {phase: Pending}
  fires:
    - name: the smallest that fits is chosen
      objects:
        PersistentVolume big: {spec: {storageClassName: local, accessModes: [ReadWriteOnce], capacity: {storage: 1Ti}}, status: {phase: Available}}
      says:
        - "[none]"
        - "<disk>"
    - name: too small
      objects:
        PersistentVolumeClaim shop/new: {spec: {resources: {requests: {storage: 11Gi}}}}
      says:
        - "[size]"
        - "holds 10Gi where the claim asks for 11Gi"
    - name: a block device
      objects:
        PersistentVolumeClaim shop/new: {spec: {volumeMode: Block}}
      says:
        - "[volume-mode]"
    - name: other labels
      objects:
        PersistentVolumeClaim shop/new: {spec: {selector: {matchLabels: {tier: fast}}}}
      says:
        - "[selector]"
        - "tier=slow where the claim selects tier=fast"
    - name: a claim that names its volume is not held to its selector
      objects:
        PersistentVolumeClaim shop/new: {spec: {volumeName: disk, selector: {matchLabels: {tier: fast}}}}
      says:
        - "[none]"
        - "<disk>"
    - name: held by another
      objects:
        PersistentVolume disk: {spec: {claimRef: {namespace: shop, name: old}}, status: {phase: Bound}}
      says:
        - "[held]"
        - "claim shop/old"
    - name: a volume reserved for it need not be of its class
      objects:
        PersistentVolume disk: {spec: {storageClassName: other, claimRef: {namespace: shop, name: new}}}
      says:
        - "<disk>"
    - name: a misspelt class
      objects:
        PersistentVolumeClaim shop/new: {spec: {storageClassName: locl}}
      says:
        - "[class]"
        - "a class that does not exist"
    - name: a class that makes volumes is left to do so
      objects:
        PersistentVolumeClaim shop/new: {spec: {storageClassName: cloud}}
        StorageClass cloud: {provisioner: csi.example.com}
      says:
        - "[none]"
        - "<none>"
    - name: the volume that it names is gone
      objects:
        PersistentVolumeClaim shop/new: {spec: {volumeName: gone}}
      says:
        - "[volume-missing]"
  silent:
    - name: only another claim
      objects: {PersistentVolumeClaim shop/new: null, PersistentVolumeClaim shop/old: {}}
