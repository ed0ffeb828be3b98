id: storage.no-default-class
title: Claims name no storage class, and the cluster has no default
severity: error
confidence: proven
is: volume

for: PersistentVolumeClaim
let:
  refusal: events(object).find(e, e.contains('no storage class is set'))
  defaults: list('StorageClass').filter(c, annotation(c, 'storageclass.kubernetes.io/is-default-class') == 'true')
  users: ifCollected(pods(object))
when:
  - object.status.phase == 'Pending' && object.spec.storageClassName == null && object.spec.volumeName == null
  # Where the classes were not gathered, only the event shows that there is no default.
  - refusal != null || size(defaults) == 0
unless:
  - size(defaults) > 0
adjust:
  - {when: "inGrace(object) || installing() && within(object, '5m') || size(users) == 0 && !isManaged(object) && olderThan(object, '1d')", severity: info}
group: ns(object)
subjects: [object, "ifCollected(list('StorageClass')).take(2)"]
affects: [users]
cite: [refusal, object.status.phase]

summary: >-
  No volume is made for {{ size(siblings) == 1 ? 'claim' : 'claims' }} {{ brief(siblings) }} in {{ ns(object) }}, because no storage class is named and the cluster has
  no default one.
explanation: >-
  A claim without a class gets the one annotated as the default. Bare-metal and platform-agnostic installs have none, and
  storage operators do not always mark their own, so the claim can only wait for a volume made by hand.
versions: Before 4.13, a claim does not pick up a default that is set later, and must be created again.
remedy: Install a storage provider if there is none, and mark one of its classes as the default.
commands:
  - run: oc get storageclass
    note: List the classes
  - run: oc annotate storageclass CLASS storageclass.kubernetes.io/is-default-class=true --overwrite
    note: Mark one as the default
    fill: {CLASS: the name of one of those classes}
verify:
  run: oc get {{ cli(object) }}
  expect: The claim is Bound.
  within: 5m
references:
  - title: Storage classes
    url: https://kubernetes.io/docs/concepts/storage/storage-classes/

tests:
  base:
    objects:
      PersistentVolumeClaim openshift-image-registry/image-registry-storage: {status: {phase: Pending}}
      StorageClass nfs: {provisioner: nfs.csi.k8s.io}
  fires:
    - name: the only class is not marked
      says: [no default one]
      severity: error
    - name: an application's old claim that no pod uses
      objects:
        PersistentVolumeClaim openshift-image-registry/image-registry-storage: null
        PersistentVolumeClaim shop/image-registry-storage: {status: {phase: Pending}}
      severity: info
  silent:
    - name: a default exists
      objects:
        StorageClass nfs: {metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}}
    - name: the claim names a class
      objects:
        PersistentVolumeClaim openshift-image-registry/image-registry-storage: {spec: {storageClassName: nfs}}
    - name: a class is the default
      objects:
        StorageClass nfs:
          metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
