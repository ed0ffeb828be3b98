id: cvo.scaled-down
title: The cluster version operator is scaled down
severity: error
confidence: proven
is: configuration

for: Deployment
let:
  cluster: ref('ClusterVersion', 'version')
when:
  - name(object) == 'cluster-version-operator' && ns(object) == 'openshift-cluster-version'
  - object.spec.replicas == 0
affects: [cluster]
echoes: [ClusterVersionOperatorDown]
cite: [object.spec.replicas, "alerts('ClusterVersionOperatorDown')"]

summary: "{{ object }} has 0 replicas, so nothing of the release is reconciled, no update can start, and ClusterVersion's status is stale."
explanation: >-
  The operator is often scaled down to keep a change by hand from being undone, and then forgotten. Nothing else scales it up again.
  ClusterVersion keeps the conditions that it last had, so it goes on looking healthy.
remedy: Scale it up.
commands:
  - run: oc scale {{ cli(object) }} --replicas 1
    note: Start the operator again, once any reason for stopping it has gone
warning: It then undoes every change by hand to the release's objects, and starts an update if one was requested.
verify:
  run: oc get {{ cli(object) }}
  expect: The Deployment has one ready pod.
  within: 2m
references:
  - {title: Runbook for ClusterVersionOperatorDown, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-version-operator/ClusterVersionOperatorDown.md"}

tests:
  fires:
    - name: forgotten
      objects: {Deployment openshift-cluster-version/cluster-version-operator: {spec: {replicas: 0}}}
      says: [0 replicas]
  silent:
    - name: restarting for an update
      objects: {Deployment openshift-cluster-version/cluster-version-operator: {spec: {replicas: 1}, status: {readyReplicas: 0}}}
    - name: another Deployment is scaled to 0
      objects:
        Deployment shop/web: {spec: {replicas: 0}}
