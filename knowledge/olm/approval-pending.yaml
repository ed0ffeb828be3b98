id: olm.approval-pending
title: An InstallPlan waits for approval
severity: info
confidence: proven
is: advice

for: InstallPlan
let:
  waiting: subscriptionsOf(object).filter(s, s.status.currentCSV != s.status.installedCSV)
  absent: waiting.filter(s, s.status.installedCSV == null)
  isPinned: waiting.exists(s, s.spec.startingCSV != null && s.spec.startingCSV == s.status.installedCSV)
when:
  - object.status.phase == 'RequiresApproval' && object.spec.approved != true
  - size(waiting) > 0
adjust:
  # Holding back an upgrade is what Manual is for. That it also holds back the first install is often overlooked.
  - {when: "size(absent) > 0 && olderThan(object, '30m')", severity: warning}
  # An upgrade that was offered today may simply not have been noticed. One that has stood for longer, or is pinned, is held on purpose.
  - {when: "!isPinned && olderThan(object, '15m') && within(object, '1d')", severity: warning}
subjects: [object, waiting]
cite: [object.status.phase, object.spec.clusterServiceVersionNames]
since: object

summary: >-
  {{ brief(object.spec.clusterServiceVersionNames) }} in {{ ns(object) }} has waited {{ ago(object) }} for approval.
  {{ size(absent) > 0 ? 'Until then ' + brief(absent) + ' is not installed at all.' : '' }}
explanation: >-
  With installPlanApproval set to Manual, OLM prepares each install and upgrade and then waits. A plan covers the whole namespace,
  so approving it approves every CSV that it lists.
remedy: Approve the plan when these versions are wanted.
commands:
  - run: oc patch {{ cli(object) }} --type merge -p '{"spec":{"approved":true}}'
    note: Approve the plan, only if these versions are wanted
warning: OLM cannot take an operator back to its earlier version.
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
      Subscription kv/kv: {status: {installPlanRef: {name: install-2}, currentCSV: kv.v2, installedCSV: kv.v1}}
      InstallPlan kv/install-2: {spec: {approved: false, clusterServiceVersionNames: [kv.v2]}, status: {phase: RequiresApproval}}
  fires:
    - name: an upgrade is held back
      severity: info
    - name: the first install was never approved
      objects:
        Subscription kv/kv: {status: {installedCSV: null}}
      severity: warning
    - name: an upgrade that was offered an hour ago
      objects:
        InstallPlan kv/install-2: {metadata: {creationTimestamp: now-1h}}
      severity: warning
    - name: the installed version is pinned
      objects:
        Subscription kv/kv: {spec: {startingCSV: kv.v1}}
        InstallPlan kv/install-2: {metadata: {creationTimestamp: now-1h}}
      severity: info
  silent:
    - name: a plan that a later one has overtaken
      objects:
        Subscription kv/kv: {status: {installPlanRef: {name: install-3}}}
    - name: approved a moment ago
      objects:
        InstallPlan kv/install-2: {spec: {approved: true}}
