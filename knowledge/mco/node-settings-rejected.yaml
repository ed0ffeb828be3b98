id: mco.node-settings-rejected
title: A KubeletConfig or ContainerRuntimeConfig is rejected
severity: warning
confidence: proven
is: configuration
supersedes: [generic.failing-condition]

for: [KubeletConfig, ContainerRuntimeConfig]
let:
  # The conditions are a history, and the last is the present state.
  latest: object.status.conditions[-1]
when:
  - latest.type == 'Failure' || (latest.type == 'Accepted' && latest.status == 'False')
unless:
  - contains(latest, 'the object has been modified')
echoes: ['(controller version mismatch for|Ignoring MC) \S*-(kubelet|containerruntime)']
cite: [latest, object.spec.machineConfigPoolSelector]
since: latest

summary: "{{ object }} is rejected, so its settings reach no node. {{ latest }}"
explanation: >-
  The controller turns each of these objects into a MachineConfig for the pools whose labels it selects. It refuses one that selects
  no pool, sets a field that the platform owns, has a value that does not parse, or is the eleventh for a pool. Only the object's own
  status says so, until a MachineConfig made from it earlier holds up the next update.
remedy: >-
  {{ contains(latest, 'could not find any MachineConfigPool') ? 'Make machineConfigPoolSelector match a label of the pool itself, not of its nodes.'
  : 'Correct or remove what the message names.' }}
commands:
  - run: oc get machineconfigpools --show-labels
    note: Show the labels of the pools
  - run: oc edit {{ cli(object) }}
    note: Correct the selector or the setting
warning: Once it is accepted, the pool's nodes reboot in turn.
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions[-1:]}'
  expect: The last condition reports success.
  within: 5m
references:
  - {title: Machine configuration tasks, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/machine_configuration/index#machine-config-index"}

tests:
  base:
    objects:
      KubeletConfig max-pods:
        status:
          conditions: [{type: Failure, status: "False", message: "Error: could not find any MachineConfigPool set for KubeletConfig"}]
  fires:
    - name: it selects no pool
      says: [could not find any MachineConfigPool]
  silent:
    - name: an old failure, then success
      objects:
        KubeletConfig max-pods:
          status: {conditions: [{type: Failure, status: "False"}, {type: Success, status: "True"}]}
    - name: a write conflict, which is retried
      objects:
        KubeletConfig max-pods: {status: {conditions: [{type: Failure, status: "False", message: the object has been modified}]}}
