id: storage.topology-unsatisfied
title: A driver finds no place for a volume that the nodes can reach
severity: error
confidence: likely
is: volume

for: PersistentVolumeClaim
let:
  refusal: >-
    warnings(object).filter(e, e.reason == 'ProvisioningFailed').take(3).find(e, e.matches(
    r'(?i)error generating accessibility requirements|no shared datastores? found|failed to get shared datastores|No compatible datastore'))
  class: ref('StorageClass', object.spec.storageClassName)
  node: ref('Node', annotation(object, 'volume.kubernetes.io/selected-node'))
when:
  - object.status.phase == 'Pending'
  - refusal != null
adjust:
  - {when: "within(object, '5m')", severity: info}
subjects: [class, object, node]
affects: [pods(object)]
cite: [refusal]

summary: >-
  The driver of {{ class }} finds no zone or datastore for {{ plural(siblings, 'claim') }}{{ node == null ? '' : ' that ' + name(node) + ' can reach' }}.
explanation: >-
  Each node reports its zone through the driver's node pod. A node without that pod has no topology, and a class can
  allow zones that hold no node. On vSphere, a datastore of the storage policy must be mounted on the hosts of all nodes.
remedy: >-
  Check that every node lists the driver, and that the class's allowedTopologies match the nodes' labels. On vSphere,
  mount the datastore on every host that runs a node, and check its policy tag.
commands:
  - run: oc get csinode
    note: See which nodes have a driver
  - run: oc get {{ cli(class) }} -o yaml
    note: Read the class's allowedTopologies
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
      PersistentVolumeClaim shop/data: {spec: {storageClassName: thin-csi}, status: {phase: Pending}}
      Event shop/e:
        involvedObject: {kind: PersistentVolumeClaim, namespace: shop, name: data}
        type: Warning
        reason: ProvisioningFailed
        lastTimestamp: now-2m
        message: "error generating accessibility requirements: no topology key found on CSINode worker-1"
  fires:
    - name: a node without the driver
      says: [no topology key]
    - name: the claim is two minutes old
      objects:
        PersistentVolumeClaim shop/data: {metadata: {creationTimestamp: now-2m}}
      severity: info
  silent:
    - name: the node registered, and the claim is bound
      objects:
        PersistentVolumeClaim shop/data: {status: {phase: Bound}}
    - name: the driver fails for another reason
      objects:
        Event shop/e: {message: request timed out}
