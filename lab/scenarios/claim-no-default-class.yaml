format: 1
about: A claim names no storage class, and none is the default.
alone: true
objects:
  StorageClass local: {}
healthy: {StorageClass local: {}}
fault:
  - create:
      PersistentVolumeClaim queue: {}
      Deployment queue:
        pod: {volumes: [{name: data, persistentVolumeClaim: {claimName: queue}}]}
broken:
  Event *: {message: no storage class is set}
  Pod *: {status: {conditions: [{message: unbound immediate}]}}
cause: {rule: storage.no-default-class, subject: PersistentVolumeClaim queue, says: no storage class}
fix: [oc annotate storageclass]
fill: {CLASS: local}
by_hand:
  # In place of the class's provisioner.
  - create: {PersistentVolume $NS: {spec: {storageClassName: local}}}
recovered: {Deployment queue: ready}
