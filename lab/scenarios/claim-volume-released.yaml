format: 1
about: A claim was deleted and made again, and the only volume is still reserved for the old one.
objects:
  StorageClass $NS: {}
  PersistentVolume $NS: {spec: {storageClassName: $NS}}
  PersistentVolumeClaim ledger: &claim {spec: {storageClassName: $NS}}
healthy:
  PersistentVolumeClaim ledger: {status: {phase: Bound}}
fault:
  - oc delete pvc/ledger
  - wait: {PersistentVolume $NS: {status: {phase: Released}}}
  - create:
      PersistentVolumeClaim ledger: *claim
      Deployment books:
        pod: {volumes: [{name: data, persistentVolumeClaim: {claimName: ledger}}]}
broken:
  Event *: {reason: ProvisioningFailed}
  Pod *: {status: {conditions: [{message: unbound immediate}]}}
cause: {rule: storage.no-volume-to-bind, subject: PersistentVolumeClaim ledger, says: $NS}
fix: [oc patch]
recovered: {Deployment books: ready}
