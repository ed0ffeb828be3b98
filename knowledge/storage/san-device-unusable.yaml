id: storage.san-device-unusable
title: A node cannot reach or open an iSCSI or Fibre Channel disk
severity: error
confidence: likely
is: volume

for: Pod
let:
  refusal: >-
    warnings(object, '1h').find(e, e.reason in ['FailedMount', 'FailedMapVolume'] && e.matches(
    r'(?i)iscsiadm|iscsid|iscsi (login|session)|failed to get any path for iscsi|no fc disk found|multipath|already mounted or mount ?point busy|apparently in use by the system'))
  isHeld: refusal.contains(['point busy', 'in use by the system'])
  daemon: capture(refusal, r'(multipathd|iscsid) is not running')
  claims: claimsOfPod(object)
when:
  - isStartingOnNode(object)
  - refusal != null
adjust:
  - {when: "within(object, '6m')", severity: info}
  - {when: daemon != null, confidence: proven}
subjects: [workload(object), "claims.filter(c, refusal.contains(c.spec.volumeName))", object, "ref('Node', object.spec.nodeName)"]
cite: [refusal]

summary: >-
  {{ workload(object) }} cannot start on {{ object.spec.nodeName }}, because
  {{ isHeld ? 'something else on the node, usually multipathd, holds its disk'
  : daemon != null ? daemon + ' is not running there' : 'the node has no working path to its disk' }}.
explanation: >-
  Array drivers rely on the node's own iscsid and multipathd, which are not set up by default. Each node needs a distinct
  initiator name that the array knows, and a route to its portals. A multipathd that claims every disk locks out drivers
  that use the plain device.
remedy: >-
  {{ isHeld ? "Exclude the driver's devices in /etc/multipath.conf" : 'Enable iscsid and multipathd' }} with a MachineConfig,
  as the storage vendor prescribes{{ isHeld ? '' : ", and check the node's initiator on the array" }}.
commands:
  - run: oc debug node/{{ object.spec.nodeName }} -- chroot /host multipath -ll
    note: List the node's multipath devices
  - run: oc debug node/{{ object.spec.nodeName }} -- chroot /host iscsiadm -m session
    note: List its iSCSI sessions
warning: A MachineConfig reboots the nodes of its pool.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready, once the pool has updated.
  within: 30m
references:
  - title: iSCSI volumes
    url: https://kubernetes.io/docs/concepts/storage/volumes#iscsi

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
        message: 'MountVolume.WaitForAttach failed for volume "lun-3" : failed to get any path for iscsi disk'
  fires:
    - name: no session
      says: [no working path]
    - name: the driver names the daemon
      objects:
        Event shop/e: {message: "MapVolume.SetUpDevice failed: failed to stage volume: multipathd is not running"}
      says: [multipathd is not running there]
      confidence: proven
    - name: the pod is three minutes old
      objects:
        Pod shop/db: {metadata: {creationTimestamp: now-3m}}
      severity: info
  silent:
    - name: only the kubelet's summary, about a volume so named
      objects:
        Event shop/e: {message: "Unable to attach or mount volumes: unmounted volumes=[iscsi-data]: timed out waiting for the condition"}
    - name: the pod has since started
      objects:
        Pod shop/db: {status: {phase: Running}}
