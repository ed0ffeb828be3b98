id: storage.volume-out-of-reach
title: A pod's volume lies in a zone, or on a node, where the pod cannot run
severity: error
confidence: likely
is: pod-unschedulable

for: Pod
let:
  scheduled: condition(object, 'PodScheduled')
  claims: claimsOfPod(object)
  volumes: claims.map(c, ref('PersistentVolume', c.spec.volumeName)).filter(v, v != null)
  places: volumes.flatMap(v, v.spec.nodeAffinity.required.nodeSelectorTerms).flatMap(t, t.matchExpressions).flatMap(e, e['values'])
when:
  - object.status.phase == 'Pending' && scheduled.status == 'False'
  - scheduled.contains(['volume node affinity conflict', "match PersistentVolume's node affinity", 'no available volume zone'])
unless:
  # The volume's own node would do, but for something else.
  - whyNotPlaced(object).isProven && !(whyNotPlaced(object).kind in ['volume-affinity', 'volume-zone'])
adjust:
  - {when: "within(object, '10m') || updating() && scheduled.contains('were unschedulable') && within(scheduled, '45m')", severity: info}
subjects: [workload(object), claims, volumes, object]
cite: [scheduled, places]

summary: >-
  {{ workload(object) }} cannot be scheduled, because its volume is tied to {{ size(places) > 0 ? brief(distinct(places)) : 'one zone or node' }},
  where no node takes the pod.
explanation: >-
  A cloud disk stays in its zone and a local one on its node. The pod is stranded when the nodes there are removed, cordoned
  or full, or when a new node selector sends it elsewhere, as after a move to infrastructure nodes.
remedy: >-
  Provide a node there that the pod may use. If the data can be rebuilt, delete the claim and the pod instead, so that a
  new volume is made where the pod can run.
commands:
  - run: oc get nodes -L topology.kubernetes.io/zone
    note: List the nodes and their zones
  - run: oc describe {{ cli(volumes[0]) }}
    note: See where the volume can be used
warning: Deleting the claim destroys its data, unless its volume's reclaim policy is first set to Retain.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 15m
references:
  - title: Persistent volumes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes

tests:
  base:
    objects:
      Pod shop/db:
        spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
        status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: "0/3 nodes are available: 3 node(s) had volume node affinity conflict."}]}
      PersistentVolumeClaim shop/data: {spec: {volumeName: pv-1}}
      PersistentVolume pv-1:
        spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [us-east-1c]}]}]}}}
  fires:
    - name: the zone has no node left
      says: [tied to us-east-1c]
    - name: the autoscaler may still add a node
      objects:
        Pod shop/db: {metadata: {creationTimestamp: now-4m}}
      severity: info
  silent:
    - name: short of memory
      objects:
        Pod shop/db: {status: {conditions: [{type: PodScheduled, status: "False", message: "0/3 nodes are available: 3 Insufficient memory."}]}}
    - name: the pod has since started
      objects:
        Pod shop/db: {status: {phase: Running}}
