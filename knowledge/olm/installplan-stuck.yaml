id: olm.installplan-stuck
title: An InstallPlan does not finish
severity: error
confidence: possible
tags: [generic]
is: install-failing

for: InstallPlan
let:
  subscriptions: list('Subscription', ns(object)).filter(s, first(s.status.installPlanRef, s.status.installplan).name == name(object))
  csvs: first(list('ClusterServiceVersion', ns(object)), []).filter(c, name(c) in object.spec.clusterServiceVersionNames)
  unapproved: object.status.phase == 'RequiresApproval'
  error: >-
    first(object.status.message, object.status.conditions.find(c, c.status == 'False').message,
    object.status.bundleLookups.flatMap(b, b.conditions).find(c, c.type == 'BundleLookupPending').message)
when:
  - "!(object.status.phase in ['Complete', 'Failed']) && olderThan(object, '15m')"
  - size(subscriptions) > 0
  - "!unapproved || subscriptions.exists(s, s.spec.installPlanApproval != 'Manual' && s.status.currentCSV != s.status.installedCSV)"
adjust:
  - {when: unapproved, severity: warning}
  # A plan can be much older than its approval.
  - {when: "within(object.status.startTime, '15m') || size(csvs) > 0 && csvs.all(c, within(c, '15m'))", severity: info}
affects: [subscriptions, csvs]
cite: [error, "first(object.status.phase, object)"]
since: object

summary: >-
  {{ brief(object.spec.clusterServiceVersionNames) }} is not installed in {{ ns(object) }}: after {{ ago(object) }}, InstallPlan
  {{ name(object) }} {{ unapproved ? 'still waits for approval, although a Subscription of it is Automatic'
  : 'is still ' + first(object.status.phase, 'untouched') }}.
explanation: >-
  A plan normally takes a minute or two. It waits without limit for approval, for a usable OperatorGroup, and for rights that it
  lacks. A plan made while a Subscription was Manual stays manual.
remedy: "{{ unapproved ? 'Approve the plan.' : 'Act on the message of the plan, or on the log of the catalog operator. The plan then goes on by itself.' }}"
commands:
  - oc describe {{ cli(object) }}
  - oc logs deployment/catalog-operator -n openshift-operator-lifecycle-manager
references:
  - title: InstallPlan, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/crds/installplan/

tests:
  base:
    objects:
      Subscription kv/kv: {spec: {installPlanApproval: Manual}, status: {installPlanRef: {name: install-2}, currentCSV: kv.v2}}
      InstallPlan kv/install-2:
        spec: {clusterServiceVersionNames: [kv.v2]}
        status: {phase: Installing, message: "retrying execution due to error: timeout"}
  fires:
    - name: it retries without end
      says: [retrying execution, still Installing]
  silent:
    - name: a Manual Subscription's plan may wait
      objects:
        InstallPlan kv/install-2: {status: {phase: RequiresApproval}}
