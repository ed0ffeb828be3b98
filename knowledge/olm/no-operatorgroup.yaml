id: olm.no-operatorgroup
title: A namespace with operators has no OperatorGroup
severity: error
confidence: proven
is: configuration

for: [ClusterServiceVersion, Subscription]
logs:
  none: {pattern: 'found 0 operatorGroups, expected 1', namespace: openshift-operator-lifecycle-manager}
let:
  reports: ifCollected(hits(none)).filter(l, within(l, '30m') && l.matches(r'\b' + ns(object) + r'[^\w-]'))
  failed: ifCollected(list('ClusterServiceVersion', ns(object))).find(c, c.status.reason == 'NoOperatorGroup')
  plans: ifCollected(list('InstallPlan', ns(object))).filter(p, p.status.phase != 'Complete')
  complaint: plans.flatMap(p, p.status.conditions + [p.status.message]).find(c, c.contains('no operator group found'))
  isNew: object.kind == 'Subscription' && object.status.installedCSV == null
  isShown: failed != null || complaint != null || isNew && (size(reports) > 0 || collected('OperatorGroup', ns(object)))
  # Newer releases leave such a Subscription without a state, a plan or an error. A gather of OperatorGroups writes nothing for a namespace that has none.
  isUntouched: >-
    isNew && object.status.state == null && isFalse(object, 'CatalogSourcesUnhealthy') && !object.status.conditions.exists(c, c.status ==
    'True') && size(ifCollected(list('OperatorGroup'))) > 0
when:
  - size(ifCollected(list('OperatorGroup', ns(object)))) == 0
  - isShown || isUntouched
adjust:
  - {when: "within(object, '3m')", severity: info}
  # The Subscription already reports something else.
  - {when: "failed == null && complaint == null && object.status.conditions.exists(c, c.status == 'True' && c.type.endsWith('Failed'))", severity: warning, confidence: likely}
  - {when: "!isShown", confidence: likely}
group: ns(object)
subjects: ["ref('Namespace', ns(object))", object, plans]
cite:
  - first(failed.status.message, failed.status.reason)
  - complaint
  - reports[0]
  - "failed == null && complaint == null && size(reports) == 0 ? first(condition(object, 'CatalogSourcesUnhealthy'), object.spec.name) : null"

summary: >-
  {{ isShown ? 'Namespace ' + ns(object) + ' has no OperatorGroup, so OLM does not install ' + name(object) : 'OLM has not begun to
  install ' + name(object) + ' although its catalog is healthy, and no OperatorGroup was found in ' + ns(object) }}.
explanation: >-
  OLM needs exactly one OperatorGroup beside a Subscription, to know which namespaces the operator is to watch. The console creates
  it, but a Subscription applied from a manifest gets none, and may then show no error at all.
remedy: >-
  Create an OperatorGroup in {{ ns(object) }}. With an empty spec its operators watch all namespaces; list spec.targetNamespaces if
  the operator does not support that.
commands:
  - run: oc get operatorgroups -n {{ ns(object) }}
    note: Check that there is none
  - run: >-
      echo '{"apiVersion":"operators.coreos.com/v1","kind":"OperatorGroup","metadata":{"name":"operators"}}' | oc create -n {{ ns(object)
      }} -f -
    note: Create one that watches all namespaces, only if there is none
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
      Subscription kv/kv: {}
  fires:
    - name: the Subscription shows nothing
      says: [kv has no OperatorGroup]
      severity: error
    - name: the catalog operator logs it
      logs:
        openshift-operator-lifecycle-manager/catalog-operator/catalog-operator: 'namespace=kv error="found 0 operatorGroups, expected 1"'
      says: [found 0 operatorGroups]
    - name: only other namespaces show one, and OLM has not begun
      objects:
        Subscription kv/kv: {status: {conditions: [{type: CatalogSourcesUnhealthy, status: "False"}]}}
        OperatorGroup openshift-operators/global-operators: {}
      partial: true
      says: [no OperatorGroup was found in kv]
      confidence: likely
    - name: the Subscription was made just before its group
      objects:
        Subscription kv/kv: {metadata: {creationTimestamp: now-1m}}
      severity: info
    - name: the Subscription fails for another reason too
      objects:
        Subscription kv/kv: {status: {conditions: [{type: ResolutionFailed, status: "True"}]}}
      severity: warning
      confidence: likely
  silent:
    - name: it has one
      objects: {OperatorGroup kv/kv: {}}
    - name: OperatorGroups were not collected
      partial: true
      objects: {ClusterServiceVersion kv/other.v1: {}}
