id: ceph.image-still-mapped
title: An RBD image is still held by another node
severity: error
confidence: likely
is: volume

for: Pod
let:
  refusal: warnings(object, '30m').find(e, e.matches(r'rbd image \S+ is still being used'))
  image: capture(refusal, r'rbd image (\S+)')
  claims: object.spec.volumes.filter(v, v.persistentVolumeClaim != null).map(v, ref('PersistentVolumeClaim', ns(object), v.persistentVolumeClaim.claimName))
when:
  - object.status.phase == 'Pending' && object.spec.nodeName != null
  - refusal != null
adjust:
  - {when: "within(object, '6m')", severity: info}
subjects: [workload(object), "claims.filter(c, refusal.contains(c.spec.volumeName))", object]
cite: [refusal]

summary: "{{ workload(object) }} cannot start on {{ object.spec.nodeName }}, because another client still has RBD image {{ image }} open."
explanation: >-
  The driver does not map a single-writer image while Ceph lists a watcher on it. The old node never unmapped it, because it
  lost contact with the cluster or its pod was deleted by force.
remedy: Find the node by the watcher's address, and unmap the image there or reboot it.
commands:
  - {use: "startCephToolbox('openshift-storage')"}
  - run: oc rsh -n openshift-storage deploy/rook-ceph-tools rbd status {{ image }}
    note: Show the address of the client that has the image open
warning: Blocklisting the watcher instead cuts off every Ceph volume of that node until it reboots.
verify:
  run: oc get {{ cli(object) }}
  expect: The pod is Running.
  within: 5m
references:
  - title: Common problems of the Ceph CSI driver
    url: https://rook.io/docs/rook/latest/Troubleshooting/ceph-csi-common-issues/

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
        message: "rpc error: code = Internal desc = rbd image blockpool/csi-vol-1 is still being used"
  fires:
    - name: a stale watcher
      says: [blockpool/csi-vol-1]
    - name: the pod has only just moved
      objects:
        Pod shop/db: {metadata: {creationTimestamp: now-3m}}
      severity: info
  silent:
    - name: the watcher timed out
      objects:
        Pod shop/db: {status: {phase: Running}}
    - name: it waits for something else
      objects:
        Event shop/e: {message: secret "db" not found}
