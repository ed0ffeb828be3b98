id: update.budget-blocks-drain
title: A disruption budget will block a node's drain
severity: warning
confidence: likely
is: drain-blocked
verdict: wait

for: [PodDisruptionBudget, Alert]
let:
  isAlert: object.kind == 'Alert'
  budget: "isAlert ? ref('PodDisruptionBudget', object.labels['namespace'], object.labels.poddisruptionbudget) : object"
  isShort: budget.status.currentHealthy < budget.status.expectedPods
when:
  # The alerts see the namespaces that were not collected.
  - >-
    isAlert ? name(object) in ['PodDisruptionBudgetAtLimit', 'PodDisruptionBudgetLimit'] && object.state == 'firing' && budget != null && budget.status == null
    : object.status.disruptionsAllowed == 0 && object.status.expectedPods > 0
unless:
  # A single node is not drained, and a virtual machine's budget gives way to its migration.
  - ref('Infrastructure', 'cluster').status.controlPlaneTopology == 'SingleReplica' && size(list('Node')) == 1
  - startsWith(name(budget), 'kubevirt-disruption-budget-')
  - budget.spec.unhealthyPodEvictionPolicy == 'AlwaysAllow' && budget.status.currentHealthy == 0
group: isShort
subjects: [budget]
cite: ["isAlert ? object : object.status.disruptionsAllowed"]

summary: >-
  {{ budget }} allows no disruption{{ isShort ? ' while some replicas are not ready' : '' }}, so the update will stop at the first node that runs one of its pods.
  {{ size(siblings) > 1 ? 'The same goes for ' + brief(siblings.filter(s, s != object).map(s, s.kind == 'Alert' ? s.labels['namespace'] + '/' + s.labels.poddisruptionbudget : ns(s) + '/' + name(s))) + '.' : '' }}
explanation: >-
  Each node is drained before it reboots into the new release, and a drain evicts no pod against its budget. It is retried without end, and
  the pool waits.
remedy: "{{ isShort ? 'Get the pods ready again.' : 'Add a replica, or relax the budget for the time of the update.' }}"
commands:
  - run: oc get poddisruptionbudgets -A
    note: List the budgets, and what each allows
verify:
  run: oc get {{ cli(budget) }}
  expect: The budget allows at least one disruption.
  within: 5m
references:
  - {title: A disruption budget degrades the machine config operator, url: "https://access.redhat.com/solutions/4857671"}
  - {title: A disruption budget blocks a drain, url: "https://access.redhat.com/solutions/4736031"}
  - {title: Runbook for a budget at its limit, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-controller-manager-operator/PodDisruptionBudgetAtLimit.md"}

tests:
  base:
    update_to: 4.14.25
    objects:
      PodDisruptionBudget shop/db: {status: {disruptionsAllowed: 0, expectedPods: 1, currentHealthy: 1}}
    alerts:
      - {alertname: Watchdog}
  fires:
    - {name: a single replica, verdict: wait, says: [shop/db allows no disruption, Add a replica]}
    - name: only an alert shows it
      objects: {PodDisruptionBudget shop/db: null, Node worker-0: {}}
      alerts:
        - {alertname: PodDisruptionBudgetAtLimit, namespace: bank, poddisruptionbudget: ledger}
      subject: PodDisruptionBudget bank/ledger
      says: [bank/ledger]
  silent:
    - name: it selects no pod
      objects: {PodDisruptionBudget shop/db: {status: {expectedPods: 0}}}
    - name: a virtual machine's
      objects:
        PodDisruptionBudget shop/db: null
        PodDisruptionBudget shop/kubevirt-disruption-budget-x: {status: {disruptionsAllowed: 0, expectedPods: 1}}
    - name: a single node is not drained
      objects:
        Infrastructure cluster: {status: {controlPlaneTopology: SingleReplica}}
        Node master-0: {}
    - name: its pods are not ready, and may always be evicted
      objects:
        PodDisruptionBudget shop/db: {spec: {unhealthyPodEvictionPolicy: AlwaysAllow}, status: {currentHealthy: 0}}
