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
remedy: Delete the Machine, and its MachineSet makes a new one.
commands:
  - "oc delete {{ cli(object) }} # not for a control-plane Machine"
warning: For a control-plane Machine, follow the procedure for replacing an etcd member instead.
references:
  - {title: Troubleshooting the Machine API, url: "https://github.com/openshift/machine-api-operator/blob/master/docs/user/TroubleShooting.md"}

tests:
  base:
    objects:
      Machine openshift-machine-api/worker-a: {status: {phase: Failed, errorMessage: "Can't find created instance.", nodeRef: {name: worker-a}}}
  fires:
    - name: terminated by hand
      severity: error
  silent:
    - name: already being replaced
      objects:
        Machine openshift-machine-api/worker-a: {metadata: {deletionTimestamp: now-1m}}
