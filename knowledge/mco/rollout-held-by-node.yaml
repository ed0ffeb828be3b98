id: mco.rollout-held-by-node
title: A pool waits because of a node that is down or cordoned
severity: warning
confidence: likely
is: pool-stalled

for: MachineConfigPool
let:
  nodes: nodesOf(object)
  out: nodes.filter(n, n.spec.unschedulable == true || !ready(n))
  limit: string(first(object.spec.maxUnavailable, 1))
  allowed: "max([1, endsWith(limit, '%') ? int(replace(limit, '%', '')) * size(nodes) / 100 : int(limit)])"
  # A node that is down cannot say that it has begun, so only those that are up show progress.
  moving: >-
    nodes.filter(n, ready(n) && mcoCurrentConfig(n) != mcoDesiredConfig(n)
    || mcoState(n) in ['Working', 'Rebooting'] && !olderThan(condition(n, 'Ready'), '30m'))
when:
  - isTrue(object, 'Updating')
  - olderThan(condition(object, 'Updating'), '30m')
  - object.spec.paused != true && !isTrue(object, 'Degraded') && !isTrue(object, 'NodeDegraded')
  - object.status.updatedMachineCount < object.status.machineCount
  - size(out) >= allowed && size(moving) == 0
adjust:
  - {when: updating(), severity: error}
subjects: [out, object]
affects: ["ref('ClusterOperator', 'machine-config')"]
# Citing the whole Ready condition would replace the finding about the node, which is the cause.
cite: ["out.map(n, ready(n) ? n.spec.unschedulable : condition(n, 'Ready').status)", object.status.unavailableMachineCount, "condition(object, 'Updating')"]
since: condition(object, 'Updating')

summary: >-
  {{ object }} starts no further node, because it allows {{ allowed }} to be unavailable and {{ brief(out) }} already
  {{ size(out) == 1 ? 'is' : 'are' }} cordoned or not ready.
explanation: >-
  A pool updates only as many nodes at once as `maxUnavailable` allows, one by default. A node that is cordoned or not ready for any
  other reason uses up that allowance. The pool then says Updating and reports no error, but nothing moves.
remedy: Uncordon, repair or remove that node. For a worker pool with room to spare, raising `maxUnavailable` also lets it go on.
commands:
  - run: oc get nodes {{ out.map(n, name(n)) }}
    note: See the state of those nodes
  - run: oc adm uncordon {{ out.filter(n, ready(n))[0].metadata.name }}
    note: Uncordon the node, only if its maintenance is over
verify:
  run: oc get {{ cli(object) }}
  expect: The count of updated machines rises.
  within: 20m
references:
  - {title: Controlling how many nodes update at once, url: "https://access.redhat.com/solutions/4669561"}
  - title: Verifying node health
    url: https://docs.redhat.com/en/documentation/openshift_container_platform/4.19/html/support/troubleshooting#verifying-node-health

tests:
  base:
    objects:
      MachineConfigPool worker:
        spec: {nodeSelector: {matchLabels: {role: worker}}}
        status: {machineCount: 3, updatedMachineCount: 0, conditions: [{type: Updating, status: "True", lastTransitionTime: now-5h}]}
      Node worker-0:
        metadata:
          labels: {role: worker}
          annotations: {machineconfiguration.openshift.io/currentConfig: old, machineconfiguration.openshift.io/desiredConfig: old}
        spec: {unschedulable: true}
        status: {conditions: [{type: Ready, status: "True"}]}
  fires:
    - name: a forgotten cordon
      subject: Node worker-0
      says: [allows 1]
    - name: a node that is down
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: Unknown}]}}
      says: ["status: Unknown"]
    - name: it holds up a cluster update
      objects:
        ClusterVersion version: {status: {history: [{state: Partial, version: "4.14.2"}, {state: Completed, version: "4.14.1"}]}}
      severity: error
  silent:
    - name: the node is cordoned for its own update
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/desiredConfig: new}}}
    - name: the pool allows two
      objects:
        MachineConfigPool worker: {spec: {maxUnavailable: 2}}
    - name: nothing is being rolled out
      objects:
        MachineConfigPool worker: {status: {conditions: [{type: Updating, status: "False", lastTransitionTime: now-5h}]}}
    - name: the rollout has only begun
      objects:
        MachineConfigPool worker: {status: {conditions: [{type: Updating, status: "True", lastTransitionTime: now-5m}]}}
    - name: the pool is paused
      objects:
        MachineConfigPool worker: {spec: {paused: true}}
      instead: [mco.pool-paused]
    - name: every node has the config already
      objects:
        MachineConfigPool worker: {status: {updatedMachineCount: 3}}
