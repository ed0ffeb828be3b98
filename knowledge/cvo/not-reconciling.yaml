id: cvo.not-reconciling
title: The cluster version operator does not act on ClusterVersion
severity: error
confidence: likely
is: update-stalled

for: ClusterVersion
let:
  operator: ref('Deployment', 'openshift-cluster-version', 'cluster-version-operator')
  down: ifCollected(alerts('ClusterVersionOperatorDown'))
  isBehind: object.status.observedGeneration < object.metadata.generation
  isUnready: operator.spec.replicas == 0 || (replicas(operator).ready == 0 && olderThan(condition(operator, 'Available'), '15m') && isFalse(operator, 'Available'))
when:
  # Either sign alone also comes from a change made a moment ago, or from a fault in monitoring.
  - (isBehind && (isUnready || size(down) > 0)) || (isUnready && size(down) > 0)
subjects: [operator, object]
cite: [down, object.status.observedGeneration, object.metadata.generation, failing(operator)]

summary: >-
  The cluster version operator is not running, so ClusterVersion's conditions are stale{{ isBehind ? ' and its latest change has not been read' : '' }}.
explanation: >-
  Only this operator writes ClusterVersion's status. While it is down, a requested update does not start, one under way stops, and
  no condition says so.
remedy: Find out why its pod does not run.
commands:
  - run: oc describe pods -n openshift-cluster-version -l k8s-app=cluster-version-operator
    note: See why the pod does not run
verify:
  run: oc get {{ cli(operator) }}
  expect: The Deployment has one ready pod.
  within: 5m
references:
  - {title: Runbook for ClusterVersionOperatorDown, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-version-operator/ClusterVersionOperatorDown.md"}

tests:
  base:
    objects:
      ClusterVersion version: {metadata: {generation: 5}, status: {observedGeneration: 4}}
      Deployment openshift-cluster-version/cluster-version-operator:
        spec: {replicas: 1}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: now-2h}]}
  fires:
    - {name: down for hours, says: [has not been read]}
  silent:
    - name: restarting for an update
      objects:
        Deployment openshift-cluster-version/cluster-version-operator:
          status: {conditions: [{type: Available, status: "False", lastTransitionTime: now-1m}]}
