id: machine.resource-missing
title: A Machine names an image, template, network or Secret that does not exist
severity: error
confidence: proven
is: machine
supersedes: [machine.not-created]

for: Machine
let:
  refusal: >-
    ([object.status.errorMessage] + object.status.providerStatus.conditions.map(c, c.message) + warnings(object, '1h'))
    .find(m, m.matches(r'not found, specify valid value|no subnet IDs were found|no security group found|no image for given|Invalid\w+\.NotFound|image id .* does not exist|Invalid IAM Instance Profile|(Image|Resource|ResourceGroup)NotFound|InvalidResourceReference|The resource .* was not found|(network|vm|[Ss]ecret) \S+ not found|user.?data secret.*not found'))
when:
  - object.status.phase in ['Failed', 'Provisioning'] && object.status.nodeRef == null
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
  - oc edit {{ cli(owners(object)[0]) }}
  - "oc delete {{ cli(object) }} # once the resource is restored or the MachineSet is corrected"
warning: Before deleting a control-plane Machine, check that etcd has no member on it.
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
