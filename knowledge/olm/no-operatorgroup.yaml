id: olm.no-operatorgroup
title: A namespace with operators has no OperatorGroup
severity: error
confidence: proven
is: configuration

for: [ClusterServiceVersion, Subscription]
logs:
  none: {pattern: 'found 0 operatorGroups, expected 1', namespace: openshift-operator-lifecycle-manager}
let:
  failed: first(list('ClusterServiceVersion', ns(object)), []).find(c, c.status.reason == 'NoOperatorGroup')
  plans: first(list('InstallPlan', ns(object)), []).filter(p, p.status.phase != 'Complete')
  complaint: plans.flatMap(p, p.status.conditions + [p.status.message]).find(c, c.contains('no operator group found'))
when:
  - size(first(list('OperatorGroup', ns(object)), [])) == 0
  - failed != null || complaint != null || object.kind == 'Subscription' && object.status.installedCSV == null && collected('OperatorGroup', ns(object))
adjust:
  - {when: "within(object, '3m')", severity: info}
  # The Subscription already reports something else.
  - {when: "failed == null && complaint == null && object.status.conditions.exists(c, c.status == 'True' && c.type.endsWith('Failed'))", severity: warning, confidence: likely}
group: ns(object)
subjects: ["ref('Namespace', ns(object))", object, plans]
cite: [failed.status.message, failed.status.reason, complaint, "first(hits(none), []).find(l, l.contains(ns(object)))", object.metadata.name]

summary: "Namespace {{ ns(object) }} has no OperatorGroup, so OLM does not install {{ name(object) }}."
explanation: >-
  OLM needs exactly one OperatorGroup beside a Subscription, to know which namespaces the operator is to watch. The console creates
  it, but a Subscription applied from a manifest gets none, and may then show no error at all.
remedy: >-
  Create an OperatorGroup in {{ ns(object) }}. With an empty spec its operators watch all namespaces; list spec.targetNamespaces if
  the operator does not support that.
commands:
  - >-
    echo '{"apiVersion":"operators.coreos.com/v1","kind":"OperatorGroup","metadata":{"name":"operators"}}' | oc create -n {{ ns(object) }} -f -
references:
  - title: OperatorGroups and install modes, in the OLM documentation
    url: https://olm.operatorframework.io/docs/advanced-tasks/operator-scoping-with-operatorgroups/#targetnamespaces-and-their-relationship-to-installmodes

tests:
  base:
    objects:
      Subscription kv/kv: {}
  fires:
    - name: the Subscription shows nothing
      says: [kv has no OperatorGroup]
      severity: error
  silent:
    - name: it has one
      objects: {OperatorGroup kv/kv: {}}
    - name: OperatorGroups were not collected
      partial: true
      objects: {ClusterServiceVersion kv/other.v1: {}}
