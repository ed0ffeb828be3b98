format: 1
about: A claim names a storage class that does not exist.
objects:
  StorageClass $NS-fast: {}
  Deployment wiki: {}
healthy: {Deployment wiki: ready}
fault:
  - create:
      PersistentVolumeClaim pages: {spec: {storageClassName: $NS-fats}}
  - oc set volume deployment/wiki --add --name=pages --claim-name=pages --mount-path=/pages
broken:
  Event *: {message: 'storageclass.* not found'}
  Pod *: {status: {conditions: [{message: unbound immediate}]}}
cause: {rule: storage.class-missing, subject: PersistentVolumeClaim pages, says: not found}
fix: [oc delete]
by_hand:
  - wait: {PersistentVolumeClaim pages: gone}
  - create:
      PersistentVolume $NS: {spec: {storageClassName: $NS-fast}}
      PersistentVolumeClaim pages: {spec: {storageClassName: $NS-fast}}
