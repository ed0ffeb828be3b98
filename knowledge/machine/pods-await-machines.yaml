id: machine.pods-await-machines
title: Pods find no room while Machines fail to become nodes
severity: warning
confidence: possible
is: pod-unschedulable

for: Pod
let:
  scheduled: condition(object, 'PodScheduled')
  missing: >-
    ifCollected(list('Machine')).filter(m, m.status.nodeRef == null && m.metadata.deletionTimestamp == null && olderThan(m, '20m')
    && m.status.phase != 'Running' && !isControlPlaneMachine(m))
  peers: missing.flatMap(m, owners(m)).flatMap(s, owned(s)).map(m, m.status.nodeRef.name).filter(n, n != null)
  models: "ifCollected(list('Node')).filter(n, size(peers) > 0 ? name(n) in peers : hasRole(n, 'worker'))"
  # A pod that an empty node of that kind would not take gains nothing from one more.
  wouldFit: >-
    models.exists(n, object.spec.nodeSelector.all(key, label(n, key) == object.spec.nodeSelector[key]) && ['cpu', 'memory'].all(r,
    sum(object.spec.containers.map(c, first(quantity(c.resources.requests[r]), 0))) <= quantity(n.status.allocatable[r])))
when:
  - object.status.phase == 'Pending' && scheduled.status == 'False' && !within(scheduled, '10m')
  - scheduled.contains(['Insufficient cpu', 'Insufficient memory', 'Too many pods'])
  - size(missing) > 0 && wouldFit
adjust:
  - {when: "isManaged(object) && replicas(workload(object)).ready == 0", severity: error}
subjects: [workload(object), object, missing.take(3)]
cite: [scheduled, "missing[0].status.phase"]

summary: "{{ workload(object) }} finds no node with room, while the cluster is short of {{ plural(missing, 'node') }} that it asked for: {{ brief(missing) }}."
explanation: >-
  The nodes that exist are full, and the Machines that would add room have not joined. An autoscaler waits for them too, so it
  may ask for no others.
remedy: Get those Machines running, or free room on the present nodes.
commands:
  - run: oc describe {{ cli(missing[0]) }}
    note: See why the Machine has no node
verify:
  run: oc get {{ cli(object) }} -o wide
  expect: The pod has a node.
  within: 20m
references:
  - {title: Troubleshooting the Machine API, url: "https://github.com/openshift/machine-api-operator/blob/master/docs/user/TroubleShooting.md"}

tests:
  base:
    objects:
      Node worker-1: {metadata: {labels: {node-role.kubernetes.io/worker: ""}}, status: {allocatable: {cpu: "8", memory: 32Gi}}}
      Machine openshift-machine-api/worker-b: {status: {phase: Provisioned}}
      Pod shop/web:
        spec: {containers: [{name: web, resources: {requests: {cpu: 500m}}}]}
        status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: 1 Insufficient cpu, lastTransitionTime: now-1h}]}
  fires:
    - name: a scale-up has stalled
      says: [short of 1 node]
    - name: a platform workload has no pod left
      objects:
        Pod shop/web: null
        Deployment openshift-ingress/router: {spec: {replicas: 1}}
        Pod openshift-ingress/router-x:
          metadata: {ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: router}]}
          status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: 1 Insufficient cpu}]}
      severity: error
  silent:
    - name: no worker is large enough
      objects:
        Pod shop/web: {spec: {containers: [{name: web, resources: {requests: {cpu: "64"}}}]}}
    - name: it wants another kind of node
      objects:
        Pod shop/web: {spec: {nodeSelector: {node-role.kubernetes.io/infra: ""}}}
    - name: every Machine has joined
      objects:
        Machine openshift-machine-api/worker-b: {status: {phase: Running, nodeRef: {name: worker-1}}}
    - name: it has waited only a minute
      objects:
        Pod shop/web:
          status: {conditions: [{type: PodScheduled, status: "False", message: 1 Insufficient cpu, lastTransitionTime: now-1m}]}
    - name: it waits for a volume
      objects:
        Pod shop/web:
          status: {conditions: [{type: PodScheduled, status: "False", message: pod has unbound immediate PersistentVolumeClaims}]}
