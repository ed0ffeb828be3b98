id: machine.permission-missing
title: The cluster's cloud account may not create Machines
severity: error
confidence: proven
is: machine
supersedes: [machine.not-created]

for: Machine
let:
  refusal: >-
    ([object.status.errorMessage] + object.status.providerStatus.conditions.map(c, c.message) + warnings(object, '1h'))
    .find(m, m.matches(r'UnauthorizedOperation|not authorized to perform|AuthorizationFailed|RequestDisallowedByPolicy|Required \S+ permission for|Permission to perform this operation was denied'))
when:
  - object.status.phase in ['Failed', 'Provisioning'] && object.status.nodeRef == null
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
  - oc get credentialsrequests -n openshift-cloud-credential-operator
warning: Deleting a Machine destroys its instance. For a control-plane Machine, check first that etcd has no member on it.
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
