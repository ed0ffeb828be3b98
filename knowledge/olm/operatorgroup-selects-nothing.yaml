id: olm.operatorgroup-selects-nothing
title: An OperatorGroup selects no namespace
severity: error
confidence: proven
is: configuration
supersedes: [olm.csv-unfinished]

for: ClusterServiceVersion
let:
  group: ifCollected(list('OperatorGroup', ns(object)))[0]
when:
  - object.status.reason == 'NoTargetNamespaces' && !within(object, '3m')
subjects: [group, object]
cite: [object.status.message, group.spec.selector, group.spec.targetNamespaces]

summary: "{{ name(object) }} in {{ ns(object) }} has nothing to watch, because {{ first(group, 'its OperatorGroup') }} selects no namespace."
explanation: An OperatorGroup can choose its namespaces by label. If none has the label, OLM fails the operators of the group.
remedy: Label the namespaces, or name them in spec.targetNamespaces. The CSV recovers by itself.
commands:
  - run: oc edit {{ cli(group) }}
    note: Correct the selector, or set spec.targetNamespaces
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
references:
  - title: OperatorGroups and install modes, in the OLM documentation
    url: https://olm.operatorframework.io/docs/advanced-tasks/operator-scoping-with-operatorgroups/#targetnamespaces-and-their-relationship-to-installmodes

tests:
  base:
    objects:
      OperatorGroup kv/kv: {spec: {selector: {matchLabels: {team: kv}}}}
      ClusterServiceVersion kv/kv.v2: {status: {phase: Failed, reason: NoTargetNamespaces}}
  fires:
    - name: no namespace has the label
      subject: OperatorGroup kv/kv
  silent:
    - name: the group has not been worked out yet
      objects:
        ClusterServiceVersion kv/kv.v2: {metadata: {creationTimestamp: now-20s}}
