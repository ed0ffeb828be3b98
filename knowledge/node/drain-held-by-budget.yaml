id: node.drain-held-by-budget
title: A cordoned node holds only pods that a disruption budget does not let go
severity: warning
confidence: likely
is: drain-blocked
supersedes: [node.cordoned]

for: Node
let:
  cordon: object.spec.taints.find(t, t.key == 'node.kubernetes.io/unschedulable')
  # A drain leaves the pods of DaemonSets and static pods.
  left: pods(object).filter(p, !finished(p) && !p.metadata.ownerReferences.exists(o, o.kind in ['DaemonSet', 'Node']))
  budgets: >-
    list('PodDisruptionBudget').filter(b, b.status.disruptionsAllowed == 0
    && left.exists(p, ns(p) == ns(b) && selects(b.spec.selector, p)))
  budget: budgets[0]
  held: left.find(p, ns(p) == ns(budget) && selects(budget.spec.selector, p))
  isShort: budget.status.currentHealthy < budget.status.expectedPods
  canGrow: >-
    !isShort && !isManaged(held) && type(budget.spec.minAvailable) == 'int' && workload(held).kind in ['Deployment', 'StatefulSet']
    && size(owners(workload(held))) == 0
when:
  - olderThan(cordon.timeAdded, '10m')
  - budget != null
  # A drain is recorded nowhere. Had the node only been cordoned, other pods would still be there.
  - left.all(p, budgets.exists(b, ns(p) == ns(b) && selects(b.spec.selector, p)))
unless:
  # The drains of an update and of a Machine's deletion have their own rules, which read the controllers' logs.
  - annotation(object, 'machineconfiguration.openshift.io/state') in ['Working', 'Degraded']
  - ifCollected(list('Machine')).exists(m, m.status.nodeRef.name == name(object) && m.metadata.deletionTimestamp != null)
subjects: [budgets, workload(held), object]
cite: [budget.status.disruptionsAllowed, "first(budget.spec.minAvailable, budget.spec.maxUnavailable)", cordon.timeAdded]
since: cordon.timeAdded

summary: >-
  {{ budget }} does not let {{ name(held) }} be evicted, so a drain of {{ name(object) }}, which was cordoned
  {{ ago(cordon.timeAdded) }} ago, cannot finish.
explanation: >-
  `oc adm drain` cordons a node and evicts its pods. An eviction that would break a budget is refused, and the drain
  retries without end. A budget that wants as many pods available as there are replicas never allows one.
remedy: >-
  {{ isShort ? "Get the budget's other pods ready again." : 'Add a replica, or relax the budget if it protects no quorum or data.' }}
  Then drain the node again. If the maintenance is over, uncordon it instead.
commands:
  - run: oc get poddisruptionbudgets,pods -n {{ ns(budget) }} -o wide
    note: See which of the budget's pods are ready, and where
  - run: oc scale {{ cli(workload(held)) }} --replicas={{ budget.spec.minAvailable + 1 }}
    when: canGrow
    note: Add a replica on another node, if the application can run with one more
verify:
  run: oc get {{ cli(budget) }}
  expect: ALLOWED DISRUPTIONS is 1 or more.
  within: 5m
references:
  - {title: Disruptions, url: "https://kubernetes.io/docs/concepts/workloads/pods/disruptions/"}

tests:
  base:
    objects:
      Node worker-0:
        spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: now-20m}]}
      StatefulSet shop/broker: {spec: {replicas: 1}, status: {readyReplicas: 1}}
      Pod shop/broker-0:
        metadata: {labels: {app: broker}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: broker, controller: true}]}
        spec: {nodeName: worker-0}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      Pod shop/agent-a:
        metadata: {ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}
        spec: {nodeName: worker-0}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      PodDisruptionBudget shop/broker:
        spec: {minAvailable: 1, selector: {matchLabels: {app: broker}}}
        status: {disruptionsAllowed: 0, currentHealthy: 1, expectedPods: 1}
  fires:
    - name: its only replica must stay available
      subject: PodDisruptionBudget shop/broker
      says: [oc scale statefulset/broker -n shop --replicas=2]
    - name: another replica is not ready
      objects:
        PodDisruptionBudget shop/broker: {spec: {minAvailable: null, maxUnavailable: 1}, status: {expectedPods: 2}}
      says: [other pods ready again]
  silent:
    - name: the drain has just begun
      objects:
        Node worker-0: {spec: {taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: now-2m}]}}
    - name: the drain has finished
      objects: {Pod shop/broker-0: null, StatefulSet shop/broker: null}
    - name: it was cordoned and not drained
      objects:
        Pod shop/web: {spec: {nodeName: worker-0}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    - name: an update drains it
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}
    - name: its Machine is being deleted
      objects:
        Machine openshift-machine-api/worker-0: {metadata: {deletionTimestamp: now-5m}, status: {nodeRef: {name: worker-0}}}
