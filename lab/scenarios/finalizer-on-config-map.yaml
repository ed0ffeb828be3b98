format: 1
about: A ConfigMap is deleted, and nothing removes its finalizer.
objects:
  ConfigMap settings: {metadata: {finalizers: [backup.example/keep]}}
healthy: {ConfigMap settings: {}}
fault:
  - oc delete configmap/settings --wait=false
broken:
  ConfigMap settings: {metadata: {deletionTimestamp: .}}
cause: {rule: generic.deletion-stuck, subject: ConfigMap settings, says: backup.example/keep}
by_hand:
  - oc patch configmap/settings -p '{"metadata":{"finalizers":null}}'
recovered: {ConfigMap settings: gone}
