id: machine.drain-blocked
title: A Machine is not deleted because its node cannot be drained
severity: error
confidence: likely
is: drain-blocked

for: Machine
logs:
  refused: {pattern: 'error when evicting pods?[/ ]\\?"(?<pod>[^"\\]+)', namespace: openshift-machine-api}
let:
  node: ref('Node', object.status.nodeRef.name)
  requeued: ifCollected(events(object, '1h')).filter(e, e.reason == 'DrainRequeued')
  left: ifCollected(pods(node)).filter(p, !finished(p) && workload(p).kind != 'DaemonSet')
  lines: ifCollected(hits(refused)).filter(l, within(l, '30m') && first(get('Pod', capture(l, r'-n \\?"([^"\\]+)'), l.pod).spec.nodeName, name(node)) == name(node))
  budgets: >-
    ifCollected(list('PodDisruptionBudget')).filter(b, b.status.disruptionsAllowed == 0 && left.exists(p, ns(p) == ns(b) && selects(b.spec.selector, p)))
when:
  - olderThan(object.metadata.deletionTimestamp, '30m')
  - size(object.spec.lifecycleHooks.preDrain) == 0 && !isTrue(object, 'Drained')
  - isFalse(object, 'Drained') || size(requeued + lines + budgets) > 0
subjects: [object, budgets, node]
affects: ["ref('ClusterOperator', 'control-plane-machine-set')"]
cite:
  - "lines[0]"
  - "requeued[0]"
  - condition(object, 'Drained')
  - "budgets[0].status.disruptionsAllowed"
  - alerts('MachineNotYetDeleted').find(a, a.labels.name == name(object))
since: object.metadata.deletionTimestamp

summary: >-
  {{ name(object) }} has waited {{ ago(object.metadata.deletionTimestamp) }} for its node to drain.
  {{ size(budgets) > 0 ? budgets[0] + ' allows no disruption of a pod there.' : '' }}
explanation: >-
  The controller evicts every pod before it destroys the instance, and retries without end. A disruption budget with no
  slack, or a pod that does not finish terminating, holds it.
remedy: Give the pod that cannot be evicted another ready replica, or relax its budget.
commands:
  - run: oc get pods -A -o wide --field-selector {{ 'spec.nodeName=' + name(node) }}
    note: List the pods that are left on the node
warning: Never delete an etcd guard, a Ceph pod or a virtual machine's pod to get past its budget.
verify:
  run: oc get {{ cli(object) }}
  expect: The Machine is not found.
  within: 15m
references:
  - {title: A disruption budget blocks a drain, url: "https://access.redhat.com/solutions/4736031", when: "size(budgets) > 0"}
  - {title: The Machine API's alerts, url: "https://github.com/openshift/machine-api-operator/blob/master/docs/user/Alerts.md#machinenotyetdeleted"}

tests:
  base:
    objects:
      Machine openshift-machine-api/worker-a:
        metadata: {deletionTimestamp: now-3h}
        status: {phase: Deleting, nodeRef: {name: worker-a}, conditions: [{type: Drained, status: "False", message: "could not drain machine: global timeout reached: 20s"}]}
      Node worker-a: {}
      Pod shop/db: {metadata: {labels: {app: db}}, spec: {nodeName: worker-a}}
      PodDisruptionBudget shop/db: {spec: {selector: {matchLabels: {app: db}}}, status: {disruptionsAllowed: 0}}
  fires:
    - name: a budget with no slack
      says: [PodDisruptionBudget shop/db]
    - name: the controller's log names the pod
      objects:
        Machine openshift-machine-api/worker-a: {status: {conditions: null}}
        PodDisruptionBudget shop/db: null
      logs:
        openshift-machine-api/controllers/machine-controller: error when evicting pods/"db" -n "shop" (will retry after 5s)
      says: [error when evicting]
  silent:
    - name: just begun
      objects:
        Machine openshift-machine-api/worker-a: {metadata: {deletionTimestamp: now-4m}}
    - name: a hook holds it before the drain
      objects:
        Machine openshift-machine-api/worker-a: {spec: {lifecycleHooks: {preDrain: [{name: EtcdQuorumOperator}]}}}
    - name: nothing shows that the drain is what it waits for
      objects:
        Machine openshift-machine-api/worker-a: {status: {conditions: null}}
        PodDisruptionBudget shop/db: null
