id: olm.installplan-stuck
title: An InstallPlan does not finish
severity: error
confidence: possible
tags: [generic]
is: install-failing

for: InstallPlan
let:
  subscriptions: subscriptionsOf(object)
  csvs: csvsOf(object)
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
remedy: >-
  {{ unapproved ? 'Approve the plan.' : "Correct what the plan's message or the catalog operator's log names. The plan then goes on by
  itself." }}
commands:
  - run: oc describe {{ cli(object) }}
    note: Read the plan's state and versions
  - run: oc logs deployment/catalog-operator -n openshift-operator-lifecycle-manager --tail=100
    when: "!unapproved"
    note: Read why OLM does not finish it
  - run: oc patch {{ cli(object) }} --type merge -p '{"spec":{"approved":true}}'
    when: unapproved
    note: Approve the plan, only if its versions are wanted
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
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
    - name: an Automatic Subscription waits for approval
      objects:
        Subscription kv/kv: {spec: {installPlanApproval: Automatic}}
        InstallPlan kv/install-2: {status: {phase: RequiresApproval}}
      severity: warning
    - name: an old plan that was approved a moment ago
      objects:
        InstallPlan kv/install-2: {status: {startTime: now-1m}}
      severity: info
  silent:
    - name: a Manual Subscription's plan may wait
      objects:
        InstallPlan kv/install-2: {status: {phase: RequiresApproval}}
      instead: [olm.approval-pending]
    - name: the plan is new
      objects:
        InstallPlan kv/install-2: {metadata: {creationTimestamp: now-2m}}
    - name: a later plan has taken over
      objects:
        Subscription kv/kv: {status: {installPlanRef: {name: install-3}}}
