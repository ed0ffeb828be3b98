format: 1
about: A claim was deleted while a pod still uses it.
objects:
  PersistentVolume $NS: {spec: {storageClassName: $NS}}
  PersistentVolumeClaim scratch: {spec: {storageClassName: $NS}}
  Pod debug:
    pod: {volumes: [{name: data, persistentVolumeClaim: {claimName: scratch}}]}
healthy:
  Pod debug: {status: {phase: Running}}
fault:
  - oc delete pvc/scratch --wait=false
broken:
  PersistentVolumeClaim scratch: {metadata: {deletionTimestamp: .}}
cause: {rule: storage.claim-deletion-held, subject: PersistentVolumeClaim scratch, says: debug}
by_hand:
  - oc delete pod/debug
recovered: {PersistentVolumeClaim scratch: gone}
