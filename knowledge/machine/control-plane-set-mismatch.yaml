id: machine.control-plane-set-mismatch
title: The control-plane Machines do not match the control-plane nodes
severity: error
confidence: likely
is: resource-failing

for: ControlPlaneMachineSet.machine.openshift.io
let:
  failure: condition(object, 'Degraded')
  machines: ifCollected(list('Machine')).filter(m, isControlPlaneMachine(m))
  strays: ifCollected(list('Node')).filter(n, hasRole(n, 'master') && !machines.exists(m, m.status.nodeRef.name == name(n)))
when:
  - failure.status == 'True' && failure.reason in ['UnmanagedNodes', 'NoReadyMachines', 'ExcessIndexes']
  - object.spec.state != 'Inactive' && !within(failure, '15m')
subjects: [object, "ref('ClusterOperator', 'control-plane-machine-set')"]
cite: [failure, "machines.filter(m, m.status.nodeRef == null).map(m, first(m.status.errorMessage, m.status.phase))"]
since: failure

summary: >-
  The ControlPlaneMachineSet has stopped acting, because it cannot pair each control-plane node with one Machine.
  {{ size(strays) > 0 ? 'No Machine stands for ' + brief(strays) + '.' : '' }}
explanation: >-
  It replaces control-plane Machines only when it can account for all of them. A node replaced by hand, an extra Machine,
  or the installer's manifests left in on user-provisioned infrastructure break that. The degraded operator holds up updates.
remedy: >-
  Give each control-plane node a Machine and remove any extra one. Where the Machine API does not manage these nodes, delete
  the ControlPlaneMachineSet, which leaves its Machines in place.
commands:
  - run: oc get machines.machine.openshift.io -n {{ ns(object) }} -l machine.openshift.io/cluster-api-machine-role=master -o wide
    note: List the control-plane Machines with their nodes
warning: Deleting a control-plane Machine destroys its instance. Delete one only if etcd has no member on it.
verify:
  run: oc get clusteroperator control-plane-machine-set
  expect: The operator is not degraded.
  within: 10m
references:
  - {title: How a ControlPlaneMachineSet works, url: "https://github.com/openshift/cluster-control-plane-machine-set-operator/blob/main/docs/user/README.md"}

tests:
  base:
    objects:
      ControlPlaneMachineSet.machine.openshift.io openshift-machine-api/cluster:
        status: {conditions: [{type: Degraded, status: "True", reason: UnmanagedNodes, message: Found 1 unmanaged node(s)}]}
      Node master-3: {metadata: {labels: {node-role.kubernetes.io/master: ""}}}
  fires:
    - name: a node added by hand
      says: [stands for master-3]
  silent:
    - name: the set is not in use
      objects:
        ControlPlaneMachineSet.machine.openshift.io openshift-machine-api/cluster: {spec: {state: Inactive}}
    - name: it is healthy
      objects:
        ControlPlaneMachineSet.machine.openshift.io openshift-machine-api/cluster:
          status: {conditions: [{type: Degraded, status: "False", reason: AsExpected}]}
