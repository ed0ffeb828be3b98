id: machine.permission-missing
title: The cluster's cloud account may not create Machines
severity: error
confidence: proven
is: machine
supersedes: [machine.not-created]

for: Machine
let:
  refusal: >-
    providerAnswers(object).find(m, m.matches(r'UnauthorizedOperation|not authorized to perform|AuthorizationFailed|RequestDisallowedByPolicy|Required \S+ permission for|Permission to perform this operation was denied'))
when:
  - lacksInstance(object)
  - refusal != null
group: "'permission'"
subjects: [object, owners(object)]
cite: [refusal, object.status.phase]
since: object

summary: The provider accepts the cluster's login, but denies it an action needed to create {{ brief(siblings) }}.
explanation: >-
  A role was narrowed, a new release needs a permission that a hand-made role lacks, or an organisation's policy forbids
  the instance type, image, region or key.
remedy: Grant the action that the message names, or have the policy exempt the cluster. Then delete any Machine that has Failed.
commands:
  - run: oc get credentialsrequest openshift-machine-api-{{ lower(platform()) }} -n openshift-cloud-credential-operator -o yaml
    when: platform() in ['AWS', 'Azure', 'GCP']
    note: Show the permissions that the Machine API asks for
  - {use: "replaceMachines(siblings.filter(m, m.status.phase == 'Failed'))"}
warning: Deleting a Machine destroys its instance. For a control-plane Machine, follow the procedure for replacing an etcd member instead.
verify:
  run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  expect: Each Machine is Running and has a node.
  within: 20m
references:
  - title: An AWS service control policy denies the cluster's requests
    url: https://access.redhat.com/solutions/5795441
    when: platform() == 'AWS'
  - {title: Troubleshooting the Machine API, url: "https://github.com/openshift/machine-api-operator/blob/master/docs/user/TroubleShooting.md"}

tests:
  base:
    objects:
      Machine openshift-machine-api/worker-a: {status: {phase: Failed, errorMessage: "error launching instance: You are not authorized to perform this operation."}}
  fires:
    - name: denied by policy
      says: [not authorized]
  silent:
    - name: the login itself is refused
      objects:
        Machine openshift-machine-api/worker-a: {status: {errorMessage: "AuthFailure: AWS was not able to validate the provided access credentials"}}
    - name: a retry got through
      objects:
        Machine openshift-machine-api/worker-a: {status: {phase: Running, nodeRef: {name: worker-a}}}
