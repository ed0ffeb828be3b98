id: generic.operator-detail
title: A platform operator reports a fault in its own resource
severity: warning
confidence: possible
is: symptom

for: custom
let:
  operator: operatorOf(object)
  # The operator passes these on to its ClusterOperator, where another rule has them.
  bad: failing(object).filter(c, !within(c, '10m') && !(c.type.endsWith(['Available', 'Degraded']) && operator != null))
when:
  - apiGroup(object).endsWith('operator.openshift.io') && ns(object) == null
  - bad.exists(c, c.message != null && c.type.endsWith(['Available', 'Degraded', 'Error', 'Failed']))
subjects: [object, operator]
cite: [bad]
since: bad[0]

summary: "{{ object }} reports {{ brief(bad.map(c, c.type + '=' + c.status)) }}."
explanation: >-
  A platform operator keeps a condition for each of its controllers on its own resource, and passes only some of them on
  to its ClusterOperator. The rest can show a fault that the ClusterOperator does not.
remedy: Act on the condition's message.
commands:
  - run: oc get {{ cli(object) }} -o yaml
    note: Read its conditions
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions}'
  expect: "{{ bad[0].type }} is no longer {{ bad[0].status }}."
  within: 10m

tests:
  base:
    objects:
      KubeAPIServer.operator.openshift.io cluster:
        status: {conditions: [{type: VirtualResourceAdmissionError, status: "True", message: a webhook matches a virtual resource, lastTransitionTime: now-1h}]}
  fires:
    - {name: not passed on, says: [a webhook matches]}
  silent:
    - name: just now, in a rollout
      objects:
        KubeAPIServer.operator.openshift.io cluster:
          status: {conditions: [{type: StaticPodsDegraded, status: "True", message: starting, lastTransitionTime: now-1m}]}
    - name: an add-on's resource, which has a rule of its own
      objects:
        KubeAPIServer.operator.openshift.io cluster: null
        Widget.example.com shop/a:
          status:
            conditions:
              - type: VirtualResourceAdmissionError
                status: "True"
                message: a webhook matches a virtual resource
                lastTransitionTime: now-1h
