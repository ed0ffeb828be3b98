id: storage.filesystem-damaged
title: The filesystem on a volume is damaged
severity: error
confidence: likely
is: volume

for: Pod
let:
  refusal: >-
    warnings(object, '1h').find(e, e.reason == 'FailedMount' && e.matches(
    r'fsck. found errors|UNEXPECTED INCONSISTENCY|Structure needs cleaning|can.t read superblock|bad superblock on /dev/|xfs_repair'))
  claims: claimsOfPod(object)
  claim: first(claims.find(c, refusal.contains(c.spec.volumeName)), claims[0])
when:
  - isStartingOnNode(object)
  - refusal != null
subjects: [claim, "ref('PersistentVolume', claim.spec.volumeName)", workload(object), object]
cite: [refusal]

summary: "{{ workload(object) }} cannot start, because the filesystem of {{ first(claim, 'its volume') }} does not mount."
explanation: >-
  The kubelet repairs only trivial damage. More follows a power cut, a storage outage, or two nodes writing to one disk.
  "Bad superblock" can also mean a wrong mount option, or an XFS clone whose original is mounted on the same node; the
  node's kernel log tells which.
remedy: >-
  Confirm the damage in the node's kernel log, and snapshot the volume. Then, while it is attached and not mounted, run e2fsck
  or xfs_repair on its device from the node.
commands:
  - run: oc debug node/{{ object.spec.nodeName }} -- chroot /host dmesg -T
    note: Look for the filesystem's errors in the kernel's log
  - run: oc debug node/{{ object.spec.nodeName }} -- chroot /host lsblk -f
    note: Find the volume's device
warning: A repair can discard files. Never run it on a mounted device.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - title: Investigating pod issues
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#investigating-pod-issues"

tests:
  base:
    objects:
      Pod shop/db:
        spec: {nodeName: worker-1, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
        status: {phase: Pending}
      Event shop/e:
        involvedObject: {kind: Pod, namespace: shop, name: db}
        type: Warning
        reason: FailedMount
        lastTimestamp: now-2m
        message: "'fsck' found errors on device /dev/rbd0 but could not correct them: UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY."
  fires:
    - name: fsck gives up
      subject: PersistentVolumeClaim shop/data
  silent:
    - name: the same stock words about a share, when a mount helper is missing
      objects:
        Event shop/e: {message: "mount: wrong fs type, bad option, bad superblock on 10.0.0.5:/exports/db, missing codepage or helper program"}
    - name: the pod has since started
      objects:
        Pod shop/db: {status: {phase: Running}}
