id: update.cluster-unwell
title: Part of the cluster is unwell, and the update will stop at it
severity: warning
confidence: proven
is: advice
verdict: wait

for: [ClusterOperator, MachineConfigPool, Node, ClusterVersion]
let:
  bad: >-
    object.kind == 'Node' ? (ready(object) ? [] : [condition(object, 'Ready')].filter(c, c != null))
    : object.kind == 'ClusterVersion' ? failing(object).filter(c, c.type == 'Failing' && !startsWith(c.reason, ['ClusterOperator', 'UpgradePrecondition']))
    : failing(object).filter(c, c.type in ['Available', 'Degraded', 'NodeDegraded', 'RenderDegraded'])
  # A pool cordons the node that it is updating, which another rule reports.
  isCordoned: object.spec.unschedulable == true && !(mcoState(object) in ['Working', 'Rebooting'])
  noun: "{'ClusterOperator': 'Cluster operator', 'MachineConfigPool': 'Pool', 'Node': 'Node'}[object.kind]"
  state: "{'ClusterOperator': 'degraded or unavailable', 'MachineConfigPool': 'degraded', 'Node': 'cordoned or not ready'}[object.kind]"
when:
  - size(bad) > 0 || isCordoned
group: object.kind
cite: ["bad.sortBy(c, -size(c.message)).take(1)", "isCordoned ? object.spec.unschedulable : null"]

summary: >-
  {{ noun == null ? 'The cluster version operator is failing' : noun + (size(siblings) > 1 ? 's ' : ' ') + brief(siblings) + (size(siblings) > 1 ? ' are ' : ' is ') + state }},
  and the update will stall there.
explanation: >-
  An update is not refused for this. It starts, and then waits at the first operator that is degraded or unavailable, or at a pool whose
  allowance of unavailable nodes is used up, leaving the cluster between two releases.
remedy: Repair it first, unless the target release is the fix.
references:
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    update_to: 4.14.25
  fires:
    - name: an operator
      objects: {ClusterOperator dns: {status: {conditions: [{type: Degraded, status: "True", message: no pods}]}}}
      verdict: wait
      says: [Cluster operator dns is degraded]
    - name: a forgotten cordon
      objects: {Node worker-0: {spec: {unschedulable: true}, status: {conditions: [{type: Ready, status: "True"}]}}}
      says: [Node worker-0 is cordoned]
  silent:
    - name: a stale failure that names a well operator
      objects:
        ClusterOperator dns: {status: {conditions: [{type: Available, status: "True"}]}}
        ClusterVersion version: {status: {conditions: [{type: Failing, status: "True", reason: ClusterOperatorDegraded}]}}
