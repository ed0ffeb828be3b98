id: machine.resource-missing
title: A Machine names an image, template, network or Secret that does not exist
severity: error
confidence: proven
is: machine
supersedes: [machine.not-created]

for: Machine
let:
  refusal: >-
    providerAnswers(object).find(m, m.matches(r'not found, specify valid value|no subnet IDs were found|no security group found|no image for given|Invalid\w+\.NotFound|image id .* does not exist|Invalid IAM Instance Profile|(Image|Resource|ResourceGroup)NotFound|InvalidResourceReference|The resource .* was not found|(network|vm|[Ss]ecret) \S+ not found|user.?data secret.*not found'))
when:
  - lacksInstance(object)
  - refusal != null
group: template(replace(refusal, name(object), ''))
subjects: [object, owners(object)]
cite: [refusal, object.status.phase]
since: object

summary: The provider cannot find something that {{ brief(siblings) }} must be built from.
explanation: >-
  A MachineSet keeps the names of the boot image, subnet, security groups and folder that it was written with. If one is
  later renamed, moved or deleted, running nodes are unaffected, and the fault shows only at the next scale-up.
remedy: Restore what the message names, or correct `providerSpec` in the MachineSet. Then delete the Machines, which keep their old settings.
commands:
  - run: oc edit {{ cli(owners(object)[0]) }}
    note: Correct providerSpec, unless what it names can be restored
  - {use: replaceMachines(siblings)}
warning: Deleting a Machine destroys its instance. For a control-plane Machine, follow the procedure for replacing an etcd member instead.
verify:
  run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  expect: Each Machine is Running and has a node.
  within: 20m
references:
  - {title: Troubleshooting the Machine API, url: "https://github.com/openshift/machine-api-operator/blob/master/docs/user/TroubleShooting.md"}

tests:
  fires:
    - name: a deleted template
      objects:
        Machine openshift-machine-api/worker-a: {status: {phase: Failed, errorMessage: "template not found, specify valid value"}}
      says: [template not found]
  silent:
    - name: the instance itself is gone
      objects:
        Machine openshift-machine-api/worker-a: {status: {phase: Failed, errorMessage: "can't find created instance"}}
    - name: a retry got through
      objects:
        Machine openshift-machine-api/worker-a:
          status: {phase: Running, errorMessage: "template not found, specify valid value", nodeRef: {name: worker-a}}
