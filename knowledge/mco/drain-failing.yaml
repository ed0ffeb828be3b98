id: mco.drain-failing
title: A node cannot be drained for its new machine config
severity: error
confidence: likely
tags: [generic]
is: node-config
supersedes: [mco.node-degraded]

for: Node
logs:
  evicting:
    pattern: 'error when evicting pods?[/ ]\\?"(?<pod>[^"\\]+)\\?"( -n \\?"(?<project>[^"\\]+))?'
    namespace: openshift-machine-config-operator
let:
  reason: mcoReason(object)
  # The controller's log serves all nodes, and a daemon's only its own.
  lines: ifCollected(evictionsFrom(object, hits(evicting)))
when:
  - mcoDegraded(object)
  - contains(reason, 'failed to drain')
group: first(poolOf(object), 'no pool')
subjects: ["lines.filter(l, l.project != null).take(3).map(l, ref('Pod', l.project, l.pod))", object]
affects: [poolOf(object), "ref('ClusterOperator', 'machine-config')"]
cite: [lines.take(2), reason, "alerts(['MCCDrainError', 'MCDDrainError']).take(1)"]
since: condition(poolOf(object), 'NodeDegraded')

summary: >-
  {{ size(siblings) == 1 ? 'Node' : 'Nodes' }} {{ brief(siblings) }} cannot be drained, so the pool is held up.
  {{ size(lines) > 0 ? 'Evictions fail for ' + brief(distinct(lines.map(l, l.pod))) : 'The collected data does not show which pod stays' }}.
explanation: >-
  Each pod on a node must be evicted before the node reboots. Beside disruption budgets, an eviction is refused by an admission
  webhook, for a virtual machine that cannot migrate for instance, and for a pod that two budgets select.
remedy: Find the pods that are left and the reason in the controller's log, then move them or lift what protects them.
commands:
  - run: oc get pods -A --field-selector spec.nodeName={{ name(object) }}
    note: List the pods that are left on the node
  - run: oc logs -n openshift-machine-config-operator deployment/machine-config-controller -c machine-config-controller --tail 100
    note: Read why their eviction fails
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
references:
  - {title: Runbook for a failed drain, url: "https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: >-
              failed to drain node: worker-0 after 1 hour
    logs:
      openshift-machine-config-operator/machine-config-controller-x/machine-config-controller: >-
        error when evicting pods/"db-0" -n "shop": This pod has more than one PodDisruptionBudget
  fires:
    - name: two budgets select one pod
      subject: Pod shop/db-0
      says: [more than one PodDisruptionBudget]
    - name: two nodes make one finding
      objects:
        Node worker-1:
          metadata:
            annotations:
              machineconfiguration.openshift.io/state: Degraded
              machineconfiguration.openshift.io/reason: "failed to drain node: worker-1 after 1 hour"
      says: [Nodes worker-0 and worker-1 cannot be drained]
  silent:
    - name: drained in the end
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/state: Done
    - name: degraded for another reason
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/reason: reboot command failed}}}
