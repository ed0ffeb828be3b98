id: ceph.backing-store-rejected
title: A NooBaa backing store is unusable
severity: error
confidence: likely
is: storage-backend
supersedes: [generic.failing-condition, generic.failed-phase]

for: [BackingStore.noobaa.io, NamespaceStore.noobaa.io]
let:
  mode: first(object.status.mode.modeCode, '')
when:
  - object.status.phase == 'Rejected'
affects:
  - ifCollected(list('BucketClass.noobaa.io', ns(object))).filter(b, b.spec.placementPolicy.tiers.exists(t, name(object) in t.backingStores))
echoes: ['NooBaa (bucket|resource)']
cite: [object.status.mode.modeCode, failing(object).take(1), object.status.phase]

summary: "{{ object }} is rejected{{ mode == '' ? '' : ' with ' + mode }}, so the buckets placed on it cannot be written."
explanation: >-
  NooBaa keeps object data in a cloud bucket, in Ceph's gateway or on volumes of its own, and tests each store all the time.
  A registry or log store on one of its buckets fails with it.
remedy: >-
  {{ mode == 'AUTH_FAILED' ? "Renew the keys in the store's Secret."
  : mode == 'NO_CAPACITY' ? 'Add volumes to the store, or delete objects.'
  : mode == 'STORAGE_NOT_EXIST' ? 'Restore the target bucket, which no longer exists.'
  : "Check the store's endpoint and Secret or, for a store on volumes, its pods and their memory limits." }}
commands:
  - run: oc describe {{ cli(object) }}
    note: Read why the store is rejected
verify:
  run: oc get {{ cli(object) }}
  expect: The phase is Ready.
  within: 10m
references:
  - title: NooBaa backing stores
    url: https://github.com/noobaa/noobaa-operator/blob/master/doc/backing-store-crd.md

tests:
  fires:
    - name: the keys were rotated
      objects:
        BackingStore.noobaa.io openshift-storage/default: {status: {phase: Rejected, mode: {modeCode: AUTH_FAILED}}}
      says: [Renew the keys]
  silent:
    - name: low on room, but working
      objects:
        BackingStore.noobaa.io openshift-storage/default: {status: {phase: Ready, mode: {modeCode: LOW_CAPACITY}}}
