id: machine.remediation-restricted
title: A health check has stopped replacing Machines because too many are unhealthy
severity: warning
confidence: proven
is: resource-failing

for: MachineHealthCheck
let:
  allowed: condition(object, 'RemediationAllowed')
when:
  - allowed.status == 'False' && olderThan(allowed, '15m')
cite: [allowed, object.spec.maxUnhealthy, "alerts('MachineHealthCheckUnterminatedShortCircuit').find(a, a.labels.name == name(object))"]
since: allowed

summary: "{{ object }} has replaced nothing for {{ ago(allowed) }}, because more Machines are unhealthy than `maxUnhealthy` allows."
explanation: >-
  Many nodes failing together usually share a cause, such as a zone or the network, which new Machines would meet too. The
  check stands back until enough have recovered.
remedy: Find what the unhealthy nodes have in common. Delete by hand those Machines that will not return.
commands:
  - run: oc get machines.machine.openshift.io -n {{ ns(object) }} -o wide
    note: List the Machines with their nodes and zones
warning: Deleting a Machine destroys its instance. For a control-plane Machine, follow the procedure for replacing an etcd member instead.
verify:
  run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  expect: Each Machine is Running and has a node.
  within: 20m
references:
  - {title: The Machine API's alerts, url: "https://github.com/openshift/machine-api-operator/blob/master/docs/user/Alerts.md#machinehealthcheckunterminatedshortcircuit"}

tests:
  fires:
    - name: for two hours
      objects:
        MachineHealthCheck openshift-machine-api/workers:
          status: {conditions: [{type: RemediationAllowed, status: "False", lastTransitionTime: now-2h, message: Remediation is not allowed}]}
  silent:
    - name: while new Machines start
      objects:
        MachineHealthCheck openshift-machine-api/workers:
          status: {conditions: [{type: RemediationAllowed, status: "False", lastTransitionTime: now-4m}]}
