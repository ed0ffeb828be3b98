format: 1
about: A pod mounts a claim under a misspelt name.
objects:
  PersistentVolume $NS: {spec: {storageClassName: $NS}}
  PersistentVolumeClaim uploads: {spec: {storageClassName: $NS}}
  Deployment gallery:
    pod: {volumes: [{name: data, persistentVolumeClaim: {claimName: uploads}}]}
healthy: {Deployment gallery: ready}
fault:
  - oc set volume deployment/gallery --add --overwrite --name=data --claim-name=upload
broken:
  Pod *: {status: {conditions: [{message: '"upload" not found'}]}}
cause: {rule: storage.claim-missing, subject: Deployment gallery, says: upload}
fix: [oc set volume]
fill: {CLAIM: uploads}
