id: olm.too-many-operatorgroups
title: A namespace has more than one OperatorGroup
severity: error
confidence: proven
is: configuration
supersedes: [olm.csv-unfinished]

for: [ClusterServiceVersion, Subscription]
let:
  # The newest is the likeliest to be the mistake.
  groups: ifCollected(list('OperatorGroup', ns(object))).sortBy(g, age(g))
  csvs: ifCollected(list('ClusterServiceVersion', ns(object)))
  plans: ifCollected(list('InstallPlan', ns(object))).filter(p, p.status.phase != 'Complete')
  failed: csvs.filter(c, c.status.reason == 'TooManyOperatorGroups')
when:
  - size(groups) > 1 || size(groups) == 0 && object.status.reason == 'TooManyOperatorGroups'
adjust:
  - {when: "size(failed) == 0 && size(csvs) > 0 && csvs.all(c, ready(c))", severity: warning}
group: ns(object)
subjects: [groups, "ref('Namespace', ns(object))"]
affects: [object, plans]
cite:
  - failed[0].status.message
  - failed[0].status.reason
  - plans.flatMap(p, p.status.conditions).find(c, c.contains('more than one operator group'))
  - groups.flatMap(g, g.status.conditions).find(c, c.status == 'True')
  - groups.map(g, g.metadata.name)

summary: >-
  Namespace {{ ns(object) }} has {{ size(groups) > 1 ? size(groups) + ' OperatorGroups, ' + brief(groups) : 'several OperatorGroups' }}, where OLM
  allows one. {{ size(failed) > 0 ? 'OLM has failed ' + brief(failed) + '.' : 'No operator there can be installed or upgraded.' }}
explanation: >-
  The OperatorGroup tells OLM which namespaces the operators beside it watch. With two, OLM fails every CSV in the namespace and
  runs no plan, often with no sign on the Subscription. openshift-operators comes with one, and the console creates one when it installs
  an operator elsewhere, so a manifest that brings its own makes two.
remedy: Delete all but one, keeping the one whose target namespaces the operators need. The CSVs recover by themselves.
commands:
  - run: oc get operatorgroups -n {{ ns(object) }} -o yaml > operatorgroups.yaml
    note: Save the OperatorGroups, and compare their target namespaces
  - run: oc delete {{ cli(groups.find(g, name(g) != 'global-operators')) }}
    note: Delete the newest, only if it is not the one to keep
warning: If the group that stays has other target namespaces, the operators restart and watch those instead.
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
      OperatorGroup kv/first: {}
      OperatorGroup kv/second: {metadata: {creationTimestamp: now-1h}}
  fires:
    - name: the Subscription shows nothing
      subject: OperatorGroup kv/second
      severity: error
    - name: only the CSV was collected
      partial: true
      objects:
        OperatorGroup kv/first: null
        OperatorGroup kv/second: null
        ClusterServiceVersion kv/kv.v1: {status: {phase: Failed, reason: TooManyOperatorGroups}}
      says: [has failed kv.v1]
    - name: the operators still run
      objects:
        ClusterServiceVersion kv/kv.v1: {status: {phase: Succeeded}}
      severity: warning
  silent:
    - name: one in each of two namespaces
      objects: {OperatorGroup kv/second: null, OperatorGroup shop/second: {}}
