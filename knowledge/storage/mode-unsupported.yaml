id: storage.mode-unsupported
title: A claim asks for an access or volume mode that its class cannot give
severity: error
confidence: proven
is: volume

for: PersistentVolumeClaim
let:
  refusal: >-
    warnings(object).filter(e, e.reason == 'ProvisioningFailed').take(3).find(e, e.matches(
    r'(?i)(access ?modes?|volume capabilit\w+|MULTI_NODE_MULTI_WRITER).*(not|only) supported|(unsupported|invalid) (access ?mode|volume capabilit)|only AccessModes|does not support block volume'))
when:
  - object.status.phase == 'Pending'
  - refusal != null
group: "[ns(object), object.spec.storageClassName]"
subjects: [object, "ref('StorageClass', object.spec.storageClassName)"]
affects: [pods(object)]
cite: [refusal, object.spec.accessModes]

summary: >-
  {{ object }} asks for {{ join(object.spec.accessModes, ', ') }} in {{ first(object.spec.volumeMode, 'Filesystem') }} mode,
  which class {{ object.spec.storageClassName }} cannot give.
explanation: >-
  A cloud disk, an RBD image or a logical volume holds a filesystem that only one node may mount. ReadWriteMany needs a
  file service such as CephFS, NFS or EFS, and those in turn give no raw block devices.
remedy: Create the claim again with a mode that the class supports, or with another class.
commands:
  - run: oc get storageclass
    note: List the classes
verify:
  run: oc get {{ cli(object) }}
  expect: The claim is Bound.
  within: 5m
references:
  - title: Access modes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes#access-modes

tests:
  base:
    objects:
      PersistentVolumeClaim shop/data: {spec: {storageClassName: ceph-rbd, accessModes: [ReadWriteMany]}, status: {phase: Pending}}
      Event shop/e:
        involvedObject: {kind: PersistentVolumeClaim, namespace: shop, name: data}
        type: Warning
        reason: ProvisioningFailed
        lastTimestamp: now-2m
        message: "rpc error: code = InvalidArgument desc = multi node access modes are only supported on rbd `block` type volumes"
  fires:
    - name: a shared filesystem on RBD
      says: [ReadWriteMany in Filesystem mode]
  silent:
    - name: a timeout
      objects:
        Event shop/e: {message: "rpc error: code = DeadlineExceeded desc = context deadline exceeded"}
    - name: the claim has since been bound
      objects:
        PersistentVolumeClaim shop/data: {status: {phase: Bound}}
