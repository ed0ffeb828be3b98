id: olm.api-owner-conflict
title: Two installed operators provide the same API for the same namespaces
severity: error
confidence: proven
is: configuration
supersedes: [olm.csv-unfinished]

for: ClusterServiceVersion
let:
  apis: object.spec.customresourcedefinitions.owned.map(o, o.name)
  rivals: >-
    list('ClusterServiceVersion').filter(c, c != object && !(ns(c) == ns(object) && name(c) == object.spec.replaces)
    && c.spec.customresourcedefinitions.owned.exists(o, o.name in apis)).take(4)
when:
  - object.status.reason in ['InterOperatorGroupOwnerConflict', 'OwnerConflict']
subjects: [object, rivals, "ifCollected(list('OperatorGroup', ns(object)))", "subscriptionsOf(object)[0]"]
cite: [object.status.message, object.status.reason]

summary: >-
  {{ object }} has failed, because {{ first(rivals[0], 'another operator') }} already provides its APIs in a namespace that it would watch.
explanation: >-
  Two operators that reconciled the same resources would fight, so OLM lets only one provide an API in any namespace. The usual
  cause is one install for all namespaces and another for a single one.
remedy: Keep one install. Delete the other's Subscription and CSV, or give the two OperatorGroups targets that do not overlap.
commands:
  - run: oc get csv -A -l '!olm.copiedFrom'
    note: List the installs, without their copies
warning: Do not delete the CRDs. The remaining operator uses them, and their resources would go with them.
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
      ClusterServiceVersion all/kv.v2: {spec: {customresourcedefinitions: {owned: [{name: stores.example.com}]}}}
      ClusterServiceVersion kv/kv.v2:
        spec: {customresourcedefinitions: {owned: [{name: stores.example.com}]}}
        status: {phase: Failed, reason: InterOperatorGroupOwnerConflict, message: intersecting operatorgroups provide the same apis}
  fires:
    - name: installed twice
      says: [because ClusterServiceVersion all/kv.v2]
  silent:
    - name: two installs with separate targets
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Succeeded, reason: InstallSucceeded}}
