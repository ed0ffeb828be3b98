id: storage.backend-exhausted
title: The storage behind a class has no room for new volumes
severity: error
confidence: likely
is: volume

for: PersistentVolumeClaim
let:
  refusal: >-
    (warnings(object).filter(e, e.reason in ['ProvisioningFailed', 'NotEnoughCapacity']).take(2) + ifCollected(pods(object)).map(p, condition(p, 'PodScheduled')))
    .find(e, e.matches(r'(?i)code = ResourceExhausted|not? (have )?enough (free )?(space|storage|capacity)|insufficient (free |disk )?(space|capacity)|greater than available capacity|Volume\w*LimitExceeded|VolumeSizeExceedsAvailableQuota|QUOTA_EXCEEDED'))
  class: ref('StorageClass', object.spec.storageClassName)
when:
  - object.status.phase == 'Pending'
  - refusal != null
adjust:
  - {when: "within(object, '3m')", severity: info}
group: class
subjects: [object, class]
affects: [pods(object)]
cite: [refusal, object.spec.resources.requests.storage]

summary: The storage behind {{ first(class, 'the default class') }} has no room, or no quota, for {{ plural(siblings, 'claim') }} ({{ brief(siblings) }}).
explanation: >-
  The pool, volume group or datastore is smaller than the request, or the cloud account has reached its limit on volumes.
  Node-local storage needs the whole size free on one node. Released volumes that are retained still take their share.
remedy: Add capacity or raise the quota, delete volumes that are no longer used, or ask for less.
commands:
  - run: oc get pv --sort-by=.status.phase
    note: Look for Released volumes that still take up space
  - run: oc get csistoragecapacity -A
    note: See what room the driver reports
warning: A deleted volume or snapshot cannot be brought back.
verify:
  run: oc get {{ cli(object) }}
  expect: The claim is Bound.
  within: 5m
references:
  - title: Storage capacity
    url: https://kubernetes.io/docs/concepts/storage/storage-capacity/

tests:
  base:
    objects:
      PersistentVolumeClaim shop/data: {spec: {storageClassName: lvms-vg1}, status: {phase: Pending}}
      Pod shop/db:
        spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
        status:
          phase: Pending
          conditions:
            - type: PodScheduled
              status: "False"
              message: "0/1 nodes are available: 1 node(s) did not have enough free storage."
  fires:
    - name: the scheduler finds no node with room
      says: [enough free storage]
    - name: the claim is a minute old
      objects:
        PersistentVolumeClaim shop/data: {metadata: {creationTimestamp: now-1m}}
      severity: info
  silent:
    - name: another error of the driver
      objects:
        Pod shop/db: null
        Event shop/e:
          involvedObject: {kind: PersistentVolumeClaim, namespace: shop, name: data}
          type: Warning
          reason: ProvisioningFailed
          lastTimestamp: now-2m
          message: "rpc error: code = DeadlineExceeded desc = context deadline exceeded"
    - name: the claim has since been bound
      objects:
        PersistentVolumeClaim shop/data: {status: {phase: Bound}}
