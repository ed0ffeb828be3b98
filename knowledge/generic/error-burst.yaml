id: generic.error-burst
title: An error repeats in the log of an unwell operator
severity: warning
confidence: possible
is: symptom

for: ClusterOperator
each: "ready(object) ? [] : errors(namespacesOf(object).map(n, ref('Namespace', n)), '15m').take(4)"
when:
  - count(item, '15m') >= 10
  - failing(object).exists(c, c.type in ['Degraded', 'Available'] && !within(c, '10m'))
group: template(item)
subjects: [workload(item.writer), item.writer, object]
cite: [item]

summary: "{{ first(workload(item.writer), object) }} logged one error {{ count(item, '15m') }} times in the last 15 minutes: {{ item }}"
explanation: >-
  Logs of a healthy cluster are full of errors, so only those of an operator that is degraded or unavailable are counted,
  grouped by their wording with ids and numbers masked.
remedy: Act on the error if it bears on the operator's condition.
verify:
  run: oc get clusteroperator {{ name(object) }}
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m

tests:
  base:
    objects:
      Namespace openshift-dns: {}
      Pod openshift-dns/dns-x: {}
      ClusterOperator dns:
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: now-1h}]}
    logs:
      openshift-dns/dns-x/dns: "20x E0601 11:59:00.000000 1 sync.go:7] cannot read the zone file"
  fires:
    - {name: in an unwell operator, says: [cannot read the zone file, 20 times]}
  silent:
    - name: in a healthy one
      objects:
        ClusterOperator dns: {status: {conditions: [{type: Available, status: "True"}]}}
    - name: the error came only three times
      logs:
        openshift-dns/dns-x/dns: "3x E0601 11:59:00.000000 1 sync.go:7] cannot read the zone file"
    - name: the operator has been down for only two minutes
      objects:
        ClusterOperator dns:
          status: {conditions: [{type: Available, status: "False", lastTransitionTime: now-2m}]}
