id: generic.cluster-version-failing
title: The cluster version operator reports a failure
severity: error
confidence: possible
is: update-stalled

for: ClusterVersion
let:
  failure: first(failing(object).find(c, c.type == 'Failing'), failing(object).find(c, c.type == 'ReleaseAccepted'))
when:
  - failure != null
adjust:
  - {when: "(installing() || updating()) && within(failure, '10m')", severity: info}
  - {when: "installing() && within(object.status.history[0].startedTime, '45m') && failure.reason.contains('NotAvailable')", severity: info}
cite:
  - failure
  - "isTrue(object, 'Progressing') ? condition(object, 'Progressing') : null"
since: failure

summary: >-
  {{ installing() ? 'The install' : updating() ? 'The update to ' + version() : 'ClusterVersion' }}
  {{ installing() || updating() ? 'is held up' : 'is failing' }}: {{ failure }}
explanation: >-
  The cluster version operator applies the release and waits for each operator in turn. Its failure nearly always
  repeats that of an operator or a manifest, which its message names.
remedy: Repair what the message names. Do not roll back or force an update.
commands:
  - run: oc adm upgrade
    note: Read the cluster version's present state
verify:
  run: oc adm upgrade
  expect: It no longer reports Failing=True.
  within: 10m
references:
  - title: Understanding OpenShift updates
    url: https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1

tests:
  base:
    objects:
      ClusterVersion version:
        status:
          conditions:
            - {type: Failing, status: "True", reason: ClusterOperatorDegraded, message: Cluster operator dns is degraded, lastTransitionTime: now-1h}
      ClusterOperator dns:
        status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "True"}]}
  fires:
    - {name: the operator is degraded, says: [Cluster operator dns is degraded]}
    - name: the operator has recovered since
      objects:
        ClusterOperator dns: {status: {conditions: [{type: Available, status: "True", lastTransitionTime: now-2m}]}}
      says: [Out of date]
    - name: a few minutes into an update
      objects:
        ClusterVersion version:
          status:
            conditions:
              - type: Failing
                status: "True"
                reason: ClusterOperatorDegraded
                message: Cluster operator dns is degraded
                lastTransitionTime: now-5m
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
  silent:
    - name: it is not failing
      objects:
        ClusterVersion version: {status: {conditions: [{type: Failing, status: "False"}]}}
