id: machine.instance-gone
title: A Machine's instance was deleted outside the cluster
severity: error
confidence: proven
is: machine
supersedes: [machine.not-created]

for: Machine
let:
  loss: >-
    ([object.status.errorMessage] + object.status.conditions)
    .find(m, m.matches(r"(?i)can't find created instance|Instance not found on provider|is in a terminated state"))
  node: ref('Node', object.status.nodeRef.name)
when:
  - object.status.phase == 'Failed' && object.metadata.deletionTimestamp == null
  - loss != null
adjust:
  # Failed is final, even if the instance was only out of the controller's sight.
  - {when: ready(node), severity: warning, confidence: possible}
group: "ready(node) == true"
subjects: [object, "ready(node) ? null : node", owners(object)]
cite: [loss, object.status.phase]

summary: >-
  The provider no longer finds the instance of {{ brief(siblings) }}.
  {{ ready(node) ? 'Its node is still ready, so the instance was probably moved or renamed.' : '' }}
explanation: >-
  An instance that is terminated by hand or reclaimed as a spot instance leaves its Machine Failed. The MachineSet still
  counts that Machine, so nothing replaces it unless a MachineHealthCheck covers it.
remedy: >-
  {{ ready(node) ? 'Find the instance at the provider, and undo its move or rename. The Machine stays Failed, so drain the node and
  replace it when convenient.' : 'Check at the provider that the instance is gone. Then delete the Machine, and its MachineSet makes a new
  one.' }}
commands:
  - {use: replaceMachines(siblings), when: "!ready(node)"}
warning: Deleting a Machine destroys its instance. For a control-plane Machine, follow the procedure for replacing an etcd member instead.
verify:
  run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  expect: Each Machine is Running and has a node.
  within: 20m
references:
  - {title: Troubleshooting the Machine API, url: "https://github.com/openshift/machine-api-operator/blob/master/docs/user/TroubleShooting.md"}

tests:
  base:
    objects:
      Machine openshift-machine-api/worker-a: {status: {phase: Failed, errorMessage: "Can't find created instance.", nodeRef: {name: worker-a}}}
  fires:
    - name: terminated by hand
      severity: error
    - name: its node still works
      objects:
        Node worker-a: {status: {conditions: [{type: Ready, status: "True"}]}}
      confidence: possible
      says: [undo its move]
      severity: warning
    - name: a MachineSet makes it again
      objects:
        Machine openshift-machine-api/worker-a: {metadata: {ownerReferences: [{kind: MachineSet, name: worker}]}}
      says: [oc delete machines.machine.openshift.io -n openshift-machine-api worker-a]
  silent:
    - name: already being replaced
      objects:
        Machine openshift-machine-api/worker-a: {metadata: {deletionTimestamp: now-1m}}
    - name: it never had an instance
      objects:
        Machine openshift-machine-api/worker-a: {status: {errorMessage: template not found, nodeRef: null}}
