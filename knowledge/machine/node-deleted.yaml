id: machine.node-deleted
title: A Machine is running, but its Node was deleted
severity: warning
confidence: likely
is: machine

for: Machine
when:
  - object.status.phase == 'Running' && object.status.nodeRef.name != null
  - get('Node', object.status.nodeRef.name) == null
group: "'orphans'"
subjects: [object, owners(object)]
cite: ["alerts('MachineWithoutValidNode').find(a, a.labels.name == name(object))", object.status.nodeRef.name]

summary: The cluster has no Node for {{ brief(siblings) }}, though the instance exists and its MachineSet counts it.
explanation: >-
  Deleting a Node removes neither its Machine nor its instance, and a kubelet registers only when it starts. Some cloud
  controllers also delete the Node of an instance that is stopped.
remedy: Restart the instance so that its kubelet registers again, or delete the Machine to have it replaced.
commands:
  - run: oc get {{ cli(object) }} -o wide
    note: Find the instance, to restart it at the provider
  - run: oc delete {{ cli(object) }}
    when: size(replaceable([object])) > 0
    note: Delete the Machine, only if restarting the instance does not bring the node back
warning: Deleting a Machine destroys its instance. For a control-plane Machine, follow the procedure for replacing an etcd member instead.
verify:
  run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  expect: Each Machine is Running and has a node.
  within: 20m
references:
  - {title: The Machine API's alerts, url: "https://github.com/openshift/machine-api-operator/blob/master/docs/user/Alerts.md#machinewithoutvalidnode"}

tests:
  base:
    objects:
      Machine openshift-machine-api/worker-a: {status: {phase: Running, nodeRef: {name: worker-a}}}
      Node worker-b: {}
  fires:
    - name: deleted by hand
      says: [worker-a]
  silent:
    - name: the Node is there
      objects:
        Node worker-a: {}
    - name: the Machine is being deleted too
      objects:
        Machine openshift-machine-api/worker-a: {status: {phase: Deleting}}
