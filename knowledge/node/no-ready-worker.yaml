id: node.no-ready-worker
title: The cluster has no ready worker
severity: error
confidence: likely
is: pod-unschedulable
causes: [pod-unschedulable]

for: cluster
let:
  nodes: list('Node')
  reserved: >-
    nodes.filter(n, n.spec.taints.exists(t, t.effect == 'NoSchedule'
    && t.key in ['node-role.kubernetes.io/master', 'node-role.kubernetes.io/control-plane']))
  workers: nodes.filter(n, !(n in reserved))
  pool: ref('MachineConfigPool', 'worker')
  machines: ifCollected(list('Machine')).filter(m, m.status.nodeRef == null && label(m, 'machine.openshift.io/cluster-api-machine-role') != 'master')
  # The scheduler's message may date from before the workers registered, so it need not mention them.
  waiting: >-
    ifCollected(list('Pod')).filter(p, p.status.phase == 'Pending' && isFalse(p, 'PodScheduled') && workload(p).kind != 'DaemonSet'
    && !condition(p, 'PodScheduled').contains(['unbound', 'persistentvolumeclaim'])
    && !p.spec.nodeSelector.exists(key, key.endsWith(['/master', '/control-plane'])))
  complaints: operatorComplaints().filter(c, c.contains(['Got 0 worker nodes', 'minimum worker replica count']))
  machineApi: ref('ClusterOperator', 'machine-api')
  controllers: ref('ClusterOperator', 'kube-controller-manager')
when:
  - size(reserved) > 0 && !workers.exists(n, ready(n))
  - size(waiting + complaints) > 0
unless:
  # The workers exist, and were left out of the bundle.
  - size(workers) == 0 && pool.status.readyMachineCount > 0
adjust:
  - {when: "size(workers) > 0 && workers.all(n, within(n, '10m'))", severity: info}
  - {when: "installing() && within(list('ClusterVersion')[0].status.history[0].startedTime, '45m')", severity: info}
subjects: [pool, machines]
affects:
  - waiting
  - "condition(machineApi, 'Available').contains('Operator is initializing') ? machineApi : null"
  # Its garbage collector check asks the monitoring stack, which runs on workers.
  - "condition(controllers, 'Degraded').matches('^GarbageCollectorDegraded: .*$') ? controllers : null"
echoes: ['Got 0 worker nodes|minimum worker replica count|machine-api not ready']
cite: [complaints.take(1), "condition(waiting[0], 'PodScheduled')", "reserved[0].spec.taints"]

summary: >-
  {{ size(workers) == 0 ? 'No worker has joined the cluster' : 'No worker is ready (' + brief(workers) + ')' }}, and the control-plane nodes take no ordinary pods.
  {{ size(waiting) > 0 ? 'That leaves ' + plural(waiting, 'pod') + ' without a node.' : '' }}
explanation: >-
  The routers, the image registry and monitoring run on workers. Without one they stay Pending, logins and the console fail
  with them, and an install never finishes, though the control plane itself is sound.
remedy: >-
  {{ size(workers) > 0 ? 'Find out why the workers are not ready, starting with their conditions.'
  : size(machines) > 0 ? 'Find out why the worker Machines have not become nodes: read their status and console output, and look for pending certificate requests.'
  : 'Boot the workers or scale up a MachineSet, and approve their certificate requests. If the cluster is meant to have none, set mastersSchedulable in Scheduler cluster.' }}
commands:
  - run: oc describe nodes {{ workers.take(3).map(n, name(n)) }}
    note: Read the workers' conditions
  - run: oc get machinesets.machine.openshift.io,machines.machine.openshift.io -n openshift-machine-api
    note: See whether worker Machines exist
  - run: oc get csr
    note: Look for pending certificate requests
verify:
  run: oc get nodes -l node-role.kubernetes.io/worker
  expect: At least one worker is Ready.
  within: 20m
references:
  - {title: Verifying node health, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#verifying-node-health"}

tests:
  base:
    objects:
      Node master-0:
        spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}
        status: {conditions: [{type: Ready, status: "True"}]}
      Pod openshift-ingress/router-x:
        status:
          phase: Pending
          conditions: [{type: PodScheduled, status: "False", message: "0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/master: }."}]
  fires:
    - {name: none has joined, says: [No worker has joined, 1 pod without a node], severity: error}
    - name: the only one is not ready
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: "False"}]}}
      says: [No worker is ready (worker-0)]
    - name: only an operator complains
      objects:
        Pod openshift-ingress/router-x: null
        ClusterOperator machine-api:
          status: {conditions: [{type: Degraded, status: "True", message: minimum worker replica count (2) not yet met}]}
      says: [minimum worker replica count]
    - name: the install is young
      objects:
        ClusterVersion version: {status: {history: [{state: Partial, version: 4.16.1, startedTime: now-12m}]}}
      severity: info
    - name: the first worker has only just joined
      objects:
        Node worker-0:
          metadata: {creationTimestamp: now-3m}
          status: {conditions: [{type: Ready, status: "False"}]}
      severity: info
  silent:
    - name: a worker is ready
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: a compact cluster
      objects:
        Node master-0: {spec: {taints: []}}
    - name: the pod is meant for the control plane
      objects:
        Pod openshift-ingress/router-x: {spec: {nodeSelector: {node-role.kubernetes.io/master: ""}}}
    - name: the workers were not collected
      objects:
        MachineConfigPool worker: {status: {readyMachineCount: 3}}
