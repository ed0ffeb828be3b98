id: machine.credentials-not-provisioned
title: The credential operator cannot supply components with cloud credentials
severity: error
confidence: likely
is: credentials

for: ClusterOperator
let:
  failure: condition(object, 'Degraded')
  faults: "['CredentialsProvisionFailure', 'InsufficientCloudCreds']"
  requests: ifCollected(list('CredentialsRequest.cloudcredential.openshift.io')).filter(r, faults.exists(t, isTrue(r, t)))
when:
  - name(object) == 'cloud-credential' && failure.status == 'True' && failure.reason == 'CredentialsFailing'
adjust:
  - {when: "within(failure, '10m')", severity: info}
subjects: [object, requests]
cite:
  - requests.flatMap(r, r.status.conditions.filter(c, c.type in faults && c.status == 'True')).take(2)
  - errors(ref('Namespace', 'openshift-cloud-credential-operator'), '30m').take(2)
  - failure
since: failure

summary: Cloud credentials cannot be made or refreshed for {{ first(brief(requests), 'some components') }}.
explanation: >-
  The operator derives each component's credentials from the root Secret in kube-system. That Secret may have been removed
  after the install, or may lack the rights to create users or to cover a request. Existing credentials keep working, but an
  update that needs new ones stops.
remedy: Restore the root Secret with enough rights, or change to manual mode and supply each component's Secret.
commands:
  - run: oc describe credentialsrequests -n {{ ns(requests[0]) }} {{ name(requests[0]) }}
    note: Read why the request fails
verify:
  run: oc get clusteroperator cloud-credential
  expect: The operator is not degraded.
  within: 10m
references:
  - title: An AWS service control policy denies the cluster's requests
    url: https://access.redhat.com/solutions/5795441
    when: platform() == 'AWS'
  - {title: The modes of the Cloud Credential Operator, url: "https://github.com/openshift/cloud-credential-operator#modes-of-operation"}

tests:
  fires:
    - name: requests fail
      objects:
        ClusterOperator cloud-credential:
          status: {conditions: [{type: Degraded, status: "True", reason: CredentialsFailing, message: 1 of 5 credentials requests are failing to sync.}]}
        CredentialsRequest.cloudcredential.openshift.io openshift-cloud-credential-operator/openshift-ingress:
          status: {conditions: [{type: InsufficientCloudCreds, status: "True", message: cloud creds are insufficient to satisfy CredentialsRequest}]}
      says: [openshift-ingress, insufficient]
    - name: it has only just begun
      objects:
        ClusterOperator cloud-credential:
          status: {conditions: [{type: Degraded, status: "True", reason: CredentialsFailing, lastTransitionTime: now-2m}]}
        CredentialsRequest.cloudcredential.openshift.io openshift-cloud-credential-operator/openshift-ingress:
          status:
            conditions:
              - {type: InsufficientCloudCreds, status: "True", message: cloud creds are insufficient to satisfy CredentialsRequest}
      severity: info
  silent:
    - name: the routine step before an update in manual mode
      objects:
        ClusterOperator cloud-credential:
          status: {conditions: [{type: Upgradeable, status: "False", reason: MissingUpgradeableAnnotation}]}
