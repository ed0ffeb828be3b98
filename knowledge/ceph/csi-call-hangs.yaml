id: ceph.csi-call-hangs
title: A call of the Ceph CSI driver hangs, and blocks its retries
severity: error
confidence: possible
is: volume

for: [Pod, PersistentVolumeClaim]
let:
  refusal: warnings(object, '30m').find(e, e.contains('an operation with the given Volume ID'))
when:
  - object.status.phase == 'Pending'
  - refusal != null && olderThan(object, '6m')
group: object.kind
subjects: [workload(object), object]
cite: [refusal, "warnings(object).find(e, e.contains('DeadlineExceeded'))"]

summary: >-
  The Ceph driver is stuck {{ object.kind == 'Pod' ? 'mounting' : 'creating' }} the volume of {{ brief(siblings) }}: its first
  call has never returned.
explanation: >-
  The message says only that an earlier call for the same volume is still running. That call waits on Ceph, which is
  unhealthy or cannot be reached from the driver's pod. A firewall, a network policy or an MTU mismatch on the way to the
  monitors and OSDs has this effect.
remedy: >-
  Check Ceph's health, then that the driver's pod reaches ports 3300, 6789 and 6800 to 7300. Once it does, delete the
  driver's {{ object.kind == 'Pod' ? 'plugin pod on ' + first(object.spec.nodeName, 'the node') : 'provisioner pods' }} to drop the hung call.
commands:
  - run: oc get cephcluster -A
    note: Check Ceph's health
warning: Deleting a plugin pod breaks that node's volumes that are mounted with ceph-fuse or rbd-nbd. Kernel mounts, the default, survive.
verify:
  run: oc get {{ cli(object) }}
  expect: It is no longer Pending.
  within: 10m
references:
  - title: Common problems of the Ceph CSI driver
    url: https://rook.io/docs/rook/latest/Troubleshooting/ceph-csi-common-issues/

tests:
  base:
    objects:
      PersistentVolumeClaim shop/data: {status: {phase: Pending}}
      Event shop/e:
        involvedObject: {kind: PersistentVolumeClaim, namespace: shop, name: data}
        type: Warning
        reason: ProvisioningFailed
        lastTimestamp: now-2m
        message: "rpc error: code = Aborted desc = an operation with the given Volume ID pvc-1 already exists"
  fires:
    - name: provisioning hangs
      says: [stuck creating]
  silent:
    - name: the first call returned
      objects:
        PersistentVolumeClaim shop/data: {status: {phase: Bound}}
    - name: the first call is only slow
      objects:
        PersistentVolumeClaim shop/data: {metadata: {creationTimestamp: now-3m}}
