format: 1
about: A namespace is deleted, and holds a custom resource whose operator is gone.
objects:
  CustomResourceDefinition buckets.archive.example:
    spec: {names: {kind: Bucket}}
  Bucket cold: {metadata: {finalizers: [archive.example/cleanup]}}
healthy: {Bucket cold: {}}
fault:
  - oc delete namespace/$NS --wait=false
broken:
  Namespace $NS: {status: {conditions: [{reason: SomeFinalizersRemain}]}}
cause: {rule: api.finalizer-abandoned, subject: Bucket cold, says: archive.example/cleanup}
fix: [oc patch]
recovered: {Namespace $NS: gone}
