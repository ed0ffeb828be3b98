id: generic.operator-silent
title: A cluster operator does not say whether it is available
severity: warning
confidence: possible
is: operator-degraded

for: ClusterOperator
let:
  available: condition(object, 'Available')
when:
  - "!isTrue(object, 'Available') && !isFalse(object, 'Available') && !isTrue(object, 'Degraded')"
adjust:
  - {when: "within(first(available, object), installing() ? '45m' : '10m')", severity: info}
cite: ["first(available, object)"]
since: first(available, object)

summary: >-
  Cluster operator {{ name(object) }} {{ available == null ? 'has never reported its state' : 'does not know whether it is available' }}.
explanation: >-
  The cluster version operator creates each ClusterOperator empty, and the operator fills in its conditions once it runs. One
  that stays empty has not started. An install or update waits for it.
remedy: Check that the operator's pod runs, and read its log.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read the operator's status
  - run: oc get pods -o wide -n {{ namespacesOf(object)[0] }}
    note: See whether its pod runs
verify:
  run: oc get clusteroperator {{ name(object) }}
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
collect:
  - run: oc adm inspect clusteroperator/{{ name(object) }}
    when: "!namespacesOf(object).exists(n, collected('Pod', n))"
    note: Its pods and logs were not gathered, and they may show why it is silent
references:
  - title: Runbook for ClusterOperatorDown
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/ClusterOperatorDown.md

tests:
  fires:
    - name: no status
      objects: {ClusterOperator dns: {metadata: {creationTimestamp: now-3h}}}
      says: [has never reported]
      severity: warning
    - name: unknown for days
      objects: {ClusterOperator dns: {status: {conditions: [{type: Available, status: Unknown, lastTransitionTime: now-11d}]}}}
      says: [does not know]
    - name: created five minutes ago
      objects:
        ClusterOperator dns: {metadata: {creationTimestamp: now-5m}}
      severity: info
  silent:
    - name: only its other conditions are unknown
      objects: {ClusterOperator dns: {status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: Unknown}]}}}
