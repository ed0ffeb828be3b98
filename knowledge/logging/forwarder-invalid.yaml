id: logging.forwarder-invalid
title: A log forwarder is rejected, so its logs are not collected
severity: error
confidence: proven
is: configuration
supersedes: [generic.failing-condition]

for: [ClusterLogForwarder.observability.openshift.io, ClusterLogForwarder.logging.openshift.io]
let:
  state: object.status
  # Logging 5 gives its reasons in a Validation condition that is True.
  refusals: >-
    (state.outputConditions + state.inputConditions + state.filterConditions + state.pipelineConditions
    + (values(state.outputs) + values(state.inputs) + values(state.pipelines)).flatMap(c, c) + state.conditions)
    .filter(c, c.status == (c.type == 'Validation' ? 'True' : 'False')
    && c.reason in ['ValidationFailure', 'MissingSpec', 'ClusterRoleMissing', 'ServiceAccountDoesNotExist', 'Invalid', 'MissingResource'])
  lacksRoles: refusals.contains('not authorized to collect')
when:
  - size(refusals) > 0
cite: [refusals, "alerts('ClusterLogForwarderNotReady').take(1)"]
since: refusals[0]

summary: "{{ object }} is rejected, because {{ lacksRoles ? 'its service account may not collect the logs that it asks for' : 'part of it is invalid' }}."
explanation: >-
  The operator deploys collectors only for a forwarder whose inputs, outputs, pipelines and Secrets are all in order. Its
  service account needs the cluster role collect-application-logs, collect-infrastructure-logs or collect-audit-logs for each type of input.
remedy: "{{ lacksRoles ? 'Grant the service account the role for each type of log that the message names.' : 'Correct the part that the message names.' }}"
commands:
  - run: >-
      oc adm policy add-cluster-role-to-user collect-TYPE-logs -n {{ ns(object) }} -z {{ first(object.spec.serviceAccount.name,
      object.spec.serviceAccountName) }}
    when: lacksRoles
    note: Let the service account collect one type of log, and repeat for each type
    fill: {TYPE: "application, infrastructure or audit, as the message names"}
  - run: oc edit {{ cli(object) }}
    when: "!lacksRoles"
    note: Correct the forwarder
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions[?(@.type=="Ready")].status}'
  expect: It prints True.
  within: 5m
references:
  - {title: ClusterLogForwarderNotReady, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-logging-operator/ClusterLogForwarderNotReady.md"}

tests:
  fires:
    - name: a missing role
      objects:
        ClusterLogForwarder.observability.openshift.io openshift-logging/all:
          spec: {serviceAccount: {name: collector}}
          status: {conditions: [{type: observability.openshift.io/Authorized, status: "False", reason: ClusterRoleMissing, message: 'not authorized to collect ["audit"] logs'}]}
      says: [-z collector]
    - name: a missing role in Logging 5
      objects:
        ClusterLogForwarder.logging.openshift.io shop/all:
          spec: {serviceAccountName: collector}
          status:
            conditions:
              - {type: Ready, status: "False", reason: ValidationFailure}
              - {type: Validation, status: "True", reason: ValidationFailure, message: 'not authorized to collect ["audit"] logs'}
      says: [-z collector]
    - name: an input without its settings
      objects:
        ClusterLogForwarder.observability.openshift.io openshift-logging/all:
          status: {inputConditions: [{type: observability.openshift.io/ValidInput-web, status: "False", reason: MissingSpec, message: web has nil receiver spec}]}
      says: [nil receiver spec]
  silent:
    - name: left unmanaged
      objects:
        ClusterLogForwarder.observability.openshift.io openshift-logging/all:
          status: {conditions: [{type: Ready, status: Unknown, reason: ManagementStateUnmanaged}]}
