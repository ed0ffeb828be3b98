id: mco.drain-blocked-by-budget
title: A disruption budget keeps a node from draining
severity: error
confidence: proven
is: drain-blocked
supersedes: [mco.drain-failing]

for: Node
logs:
  refused:
    pattern: 'error when evicting pods?[/ ]\\?"(?<pod>[^"\\]+)\\?"( -n \\?"(?<project>[^"\\]+)\\?")? \(will retry after \w+\): Cannot evict pod'
    namespace: openshift-machine-config-operator
  failing: {pattern: 'node (?<node>\S+): Drain failed\. Drain has been failing for more than', namespace: openshift-machine-config-operator}
let:
  reason: mcoReason(object)
  # The controller's log serves all nodes, and a daemon's only its own.
  lines: ifCollected(evictionsFrom(object, hits(refused)))
  named: lines.filter(l, l.project != null).map(l, ref('Pod', l.project, l.pod))
  spent: ifCollected(list('PodDisruptionBudget').filter(b, b.status.disruptionsAllowed == 0 && b.status.expectedPods > 0))
  held: >-
    size(named) > 0 ? named : spent.flatMap(b, ifCollected(pods(b))).filter(p, p.spec.nodeName == name(object) && !finished(p)
    && (size(lines) == 0 || lines.exists(l, l.pod == name(p))))
  budgets: distinct(held.flatMap(p, spent.filter(b, ns(b) == ns(p) && (p.spec == null || selects(b.spec.selector, p)))))
  stuck: >-
    contains(reason, 'failed to drain') || count(lines, '1h') > count(lines, '20m')
    || olderThan(object.spec.taints.find(t, t.key == 'node.kubernetes.io/unschedulable').timeAdded, '1h')
    || ifCollected(hits(failing)).exists(l, l.node == name(object) && within(l, '15m'))
  isProtected: held.exists(p, guardsData(p))
when:
  - object.spec.unschedulable == true || contains(reason, 'failed to drain')
  - mcoState(object) in ['Working', 'Degraded']
  - size(lines) > 0 || (contains(reason, 'failed to drain') && size(budgets) > 0)
adjust:
  - {when: "!stuck", severity: info}
  - {when: size(lines) == 0, confidence: likely}
subjects: [budgets, "held.map(p, workload(p))", held]
affects: [object, poolOf(object), "ref('ClusterOperator', 'machine-config')"]
echoes: ['MCCDrainError|MCDDrainError|Drain failed on']
cite: [lines.take(2), "budgets[0].status.disruptionsAllowed", reason, "alerts(['MCCDrainError', 'MCDDrainError']).take(1)"]

summary: >-
  {{ first(budgets[0], 'A disruption budget') }} does not let {{ first(held[0], lines[0].pod) }} be evicted, so {{ object }}
  {{ stuck ? 'cannot be drained and its pool is held up' : 'is waiting to drain, which is normal for some minutes' }}.
explanation: >-
  A node is drained before it reboots into a new config, and a drain honours disruption budgets. A budget that asks for as many pods
  as there are, or whose other pods are not ready, allows no eviction. The drain is retried without end; after an hour the node is
  marked Degraded.
remedy: >-
  {{ isProtected ? 'Bring back the other pods of this budget, or stop the virtual machine if it guards one. Do not delete this pod or relax
  the budget, which protects a quorum or data.' : 'Let the budget allow one disruption: add a replica, repair the pods that are not ready,
  or relax the budget.' }}
commands:
  - run: oc get poddisruptionbudgets,deployments,statefulsets,pods -n {{ ns(held[0]) }}
    note: See which of the budget's pods are missing or not ready
  - run: oc edit {{ cli(budgets[0]) }}
    when: stuck && !isProtected
    note: Let the budget allow one disruption, only if the application can bear it
warning: >-
  {{ stuck && !isProtected ? 'Relaxing the budget causes the very outage that it guards against, until the pod runs on another node.' : ''
  }}
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
collect:
  - run: oc adm inspect ns/{{ ns(held[0]) }}
    when: size(budgets) == 0
    note: Collect the pod's namespace, which shows its budget
references:
  - {title: A disruption budget degrades the machine config operator, url: "https://access.redhat.com/solutions/4857671"}
  - {title: Runbook for a failed drain, url: "https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: >-
              failed to drain node: worker-0 after 1 hour. Please see machine-config-controller logs for more information
        spec: {unschedulable: true}
      Pod shop/db-0:
        metadata: {labels: {app: db}}
        spec: {nodeName: worker-0}
      PodDisruptionBudget shop/db:
        spec: {selector: {matchLabels: {app: db}}}
        status: {disruptionsAllowed: 0, expectedPods: 1}
    logs:
      openshift-machine-config-operator/machine-config-controller-x/machine-config-controller: >-
        error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
  fires:
    - name: a budget for a single replica
      subject: PodDisruptionBudget shop/db
      says: [Cannot evict pod, cannot be drained]
    - name: the application's namespace was not collected
      partial: true
      objects: {Pod shop/db-0: null, PodDisruptionBudget shop/db: null}
      subject: Pod shop/db-0
      says: [A disruption budget]
    - name: the log does not say
      logs: {openshift-machine-config-operator/machine-config-controller-x/machine-config-controller: started}
      confidence: likely
      says: [shop/db]
    - name: a drain that has only begun
      objects:
        Node worker-0:
          metadata: {annotations: {machineconfiguration.openshift.io/state: Working, machineconfiguration.openshift.io/reason: ""}}
      severity: info
      says: [normal for some minutes]
    - name: a Ceph monitor is never deleted
      objects:
        Pod shop/db-0: null
        Pod shop/rook-ceph-mon-a: {metadata: {labels: {app: db}}, spec: {nodeName: worker-0}}
      logs: {openshift-machine-config-operator/machine-config-controller-x/machine-config-controller: started}
      says: [Do not delete this pod]
      confidence: likely
    - name: the controller says that it has failed for long
      objects:
        Node worker-0:
          metadata: {annotations: {machineconfiguration.openshift.io/state: Working, machineconfiguration.openshift.io/reason: waiting}}
      logs:
        openshift-machine-config-operator/machine-config-controller-x/machine-config-controller: |
          error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod
          node worker-0: Drain failed. Drain has been failing for more than 10 minutes.
      says: [cannot be drained]
  silent:
    - name: the pod is on another node
      objects:
        Pod shop/db-0: {spec: {nodeName: worker-1}}
    - name: cordoned by hand
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/state: Done
    - name: uncordoned since
      objects:
        Node worker-0:
          metadata: {annotations: {machineconfiguration.openshift.io/state: Working, machineconfiguration.openshift.io/reason: waiting}}
          spec: {unschedulable: false}
