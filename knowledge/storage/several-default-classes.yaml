id: storage.several-default-classes
title: More than one storage class is marked as the default
severity: info
confidence: proven
is: advice
causes: [pod-refused]

for: cluster
let:
  key: "'storageclass.kubernetes.io/is-default-class'"
  defaults: list('StorageClass').filter(c, annotation(c, key) == 'true').sortBy(c, time(c))
  refusals: ifCollected(recentWarnings('1h')).filter(e, e.contains('default StorageClasses were found'))
when:
  - size(defaults) > 1
adjust:
  - {when: size(refusals) > 0, severity: error}
subjects: [defaults]
echoes: [default StorageClasses were found]
cite: [refusals.take(1), "defaults.map(c, annotation(c, key))", "alerts('MultipleDefaultStorageClasses')"]

summary: Storage classes {{ brief(defaults) }} are each marked as the default.
explanation: >-
  A claim that names no class gets the newest default, which may not be the storage that was meant. This usually follows
  the install of a second storage provider.
versions: Before 4.13, such a claim is refused outright.
remedy: Keep the annotation on one class only.
commands:
  - run: oc get storageclass
    note: See which classes are marked
  - run: oc annotate storageclass {{ name(defaults[0]) }} storageclass.kubernetes.io/is-default-class=false --overwrite
    note: Unmark the oldest, only if it is not the one to keep as the default
verify:
  run: oc get storageclass
  expect: One class is marked (default).
  within: 1m
references:
  - title: Storage classes
    url: https://kubernetes.io/docs/concepts/storage/storage-classes/

tests:
  base:
    objects:
      StorageClass gp3-csi: {metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}}
      StorageClass ceph-rbd: {metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}}
  fires:
    - name: nothing has failed by it
      severity: info
    - name: claims are refused
      objects:
        Event shop/e:
          involvedObject: {apiVersion: apps/v1, kind: StatefulSet, namespace: shop, name: db}
          type: Warning
          reason: FailedCreate
          lastTimestamp: now-2m
          message: 'persistentvolumeclaims "data-db-0" is forbidden: Internal error occurred: 2 default StorageClasses were found'
      severity: error
  silent:
    - name: the old default was switched off
      objects:
        StorageClass gp3-csi: {metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "false"}}}
