id: storage.attach-limit
title: Nodes have as many volumes as they can attach
severity: error
confidence: likely
is: volume
supersedes: [generic.unschedulable]

for: Pod
let:
  refusal: >-
    object.spec.nodeName == null ? condition(object, 'PodScheduled')
    : warnings(object, '1h').find(e, e.reason == 'FailedAttachVolume')
when:
  - object.status.phase == 'Pending' && object.spec.volumes.exists(v, v.persistentVolumeClaim != null)
  - refusal.matches(r'(?i)exceed max volume count|AttachmentLimitExceeded|maximum number of data disks')
adjust:
  - {when: "within(object, '10m')", severity: info}
subjects: [workload(object), object]
cite: [refusal]

summary: "{{ workload(object) }} cannot start, because {{ first(object.spec.nodeName, 'each node that suits it') }} can attach no more volumes."
explanation: >-
  Each instance type takes a fixed number of disks, which on AWS it may share with network interfaces. The driver reports
  the limit in the node's CSINode, and disks attached outside the cluster can make that too high.
remedy: Add nodes in the volume's zone, or use an instance type that takes more disks.
commands:
  - run: oc get csinode -o 'custom-columns=NODE:.metadata.name,LIMIT:.spec.drivers[*].allocatable.count'
    note: List how many volumes each node can attach
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - title: Persistent volumes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes

tests:
  base:
    objects:
      Pod shop/db:
        spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
        status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: "0/3 nodes are available: 3 node(s) exceed max volume count."}]}
  fires:
    - name: every node is at its limit
      says: [no more volumes]
    - name: the autoscaler may still add a node
      objects:
        Pod shop/db: {metadata: {creationTimestamp: now-4m}}
      severity: info
  silent:
    - name: at the limit of pods instead
      objects:
        Pod shop/db: {status: {conditions: [{type: PodScheduled, status: "False", message: "0/3 nodes are available: 3 Too many pods."}]}}
    - name: the pod has since started
      objects:
        Pod shop/db: {status: {phase: Running}}
