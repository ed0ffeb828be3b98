id: storage.no-volume-to-bind
title: No existing volume fits a claim, and its class makes none
severity: error
confidence: likely
is: volume

for: PersistentVolumeClaim
let:
  class: object.spec.storageClassName
  refusal: >-
    (events(object).take(3) + first(pods(object), []).map(p, condition(p, 'PodScheduled'))).find(e, e.contains([
    'find available persistent volumes to bind', 'already bound to a different claim', 'Cannot bind to requested volume',
    'no volume plugin matched name: kubernetes.io/no-provisioner']) || class == '' && e.contains('no persistent volumes available'))
  released: >-
    first(list('PersistentVolume'), []).filter(v, v.status.phase == 'Released'
    && (object.spec.volumeName == null ? first(v.spec.storageClassName, '') == first(class, '') : name(v) == object.spec.volumeName))
when:
  - object.status.phase == 'Pending'
  - refusal != null
adjust:
  - {when: "within(object, '10m')", severity: info}
group: "[ns(object), class]"
subjects: [object, released.take(3), "size(class) > 0 ? ref('StorageClass', class) : null"]
affects: [pods(object)]
cite: [refusal, "released[0].status.phase"]

summary: >-
  No free volume fits {{ size(siblings) == 1 ? 'claim' : 'claims' }} {{ brief(siblings) }} in {{ ns(object) }}.
  {{ size(released) > 0 ? 'Still reserved for a deleted claim: ' + brief(released) + '.' : '' }}
explanation: >-
  Local and hand-made volumes are bound, not provisioned. One must be Available, with the claim's class, access mode and
  volume mode and at least its size, on a node that the pod may use. A retained volume stays Released after its claim is
  deleted, even for a new claim of the same name.
remedy: Add a volume that fits, or free a released one by removing its claimRef.
commands:
  - oc get pv -o wide
  - "oc get {{ cli(released[0]) }} -o yaml > volume.yaml # Save the released volume, which names its last claim"
  - >-
    oc patch {{ cli(released[0]) }} --type json -p '[{"op":"remove","path":"/spec/claimRef"}]' # only if this claim may have the data on
    that volume
warning: A freed volume still holds the data of its last claim, and hands it to the next.
references:
  - title: How claims are bound
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes#binding

tests:
  base:
    objects:
      PersistentVolumeClaim shop/data: {spec: {volumeName: nfs-1}, status: {phase: Pending}}
      PersistentVolume nfs-1: {status: {phase: Released}}
      Event shop/e:
        involvedObject: {kind: PersistentVolumeClaim, namespace: shop, name: data}
        type: Warning
        reason: FailedBinding
        lastTimestamp: now-2m
        message: volume "nfs-1" already bound to a different claim.
  fires:
    - name: the claim was deleted and made again
      says: ["reserved for a deleted claim: nfs-1"]
  silent:
    - name: no pod has asked for it yet
      objects:
        Event shop/e: {type: Normal, reason: WaitForFirstConsumer, message: waiting for first consumer to be created before binding}
