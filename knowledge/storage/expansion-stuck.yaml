id: storage.expansion-stuck
title: A claim was enlarged, but its volume has not grown
severity: warning
confidence: likely
is: volume

for: PersistentVolumeClaim
let:
  errors: >-
    object.status.conditions.filter(c, c.type.endsWith('ResizeError')) + ifCollected(warnings(object)).filter(e, e.reason.endsWith('ResizeFailed')).take(1)
  pending: condition(object, 'FileSystemResizePending')
when:
  - object.status.phase == 'Bound' && quantity(object.spec.resources.requests.storage) > quantity(object.status.capacity.storage)
  - size(errors) > 0 || olderThan(pending, '30m') || olderThan(condition(object, 'Resizing'), '30m')
adjust:
  - {when: size(errors) == 0 && pending != null, severity: info}
cite: [errors, object.status.conditions, object.status.capacity.storage]

summary: "{{ object }} asks for {{ object.spec.resources.requests.storage }}, but its volume is still {{ object.status.capacity.storage }}."
explanation: >-
  The driver first grows the disk, and then the node grows the filesystem while a pod has it mounted. The first step fails
  when the backend lacks room, the disk has snapshots or must be detached, or the class names no secret for expansion.
remedy: >-
  {{ size(errors) == 0 && pending != null ? 'Start or restart a pod that uses the claim.'
  : "Correct what the driver reports, here or in its csi-resizer log. It retries by itself." }}
commands:
  - run: oc describe {{ cli(object) }}
    note: Read the driver's error in the claim's events
verify:
  run: oc get {{ cli(object) }}
  expect: CAPACITY is {{ object.spec.resources.requests.storage }}.
  within: 10m
references:
  - title: Expanding persistent volumes
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/storage/index#add-volume-expansion_expanding-persistent-volumes"

tests:
  base:
    objects:
      PersistentVolumeClaim shop/data:
        spec: {resources: {requests: {storage: 1Ti}}}
        status: {phase: Bound, capacity: {storage: 100Gi}, conditions: [{type: Resizing, status: "True", lastTransitionTime: now-3h}]}
  fires:
    - name: resizing for hours
      says: [still 100Gi]
    - name: it only waits for a pod to mount it
      objects:
        PersistentVolumeClaim shop/data:
          status: {conditions: [{type: FileSystemResizePending, status: "True", lastTransitionTime: now-3h}]}
      severity: info
  silent:
    - name: just begun
      objects:
        PersistentVolumeClaim shop/data: {status: {conditions: [{type: Resizing, status: "True", lastTransitionTime: now-1m}]}}
    - name: the volume has reached its new size
      objects:
        PersistentVolumeClaim shop/data: {status: {capacity: {storage: 1Ti}}}
