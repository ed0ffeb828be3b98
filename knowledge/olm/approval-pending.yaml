id: olm.approval-pending
title: An InstallPlan waits for approval
severity: info
confidence: proven
is: advice

for: InstallPlan
let:
  waiting: >-
    list('Subscription', ns(object)).filter(s, first(s.status.installPlanRef, s.status.installplan).name == name(object)
    && s.status.currentCSV != s.status.installedCSV)
  absent: waiting.filter(s, s.status.installedCSV == null)
when:
  - object.status.phase == 'RequiresApproval' && object.spec.approved != true
  - size(waiting) > 0
adjust:
  # Holding back an upgrade is what Manual is for. That it also holds back the first install is often overlooked.
  - {when: "size(absent) > 0 && olderThan(object, '30m')", severity: warning}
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
  - >-
    oc patch {{ cli(object) }} --type merge -p '{"spec":{"approved":true}}' # only if these versions are wanted
warning: OLM cannot take an operator back to its earlier version.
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
  silent:
    - name: a plan that a later one has overtaken
      objects:
        Subscription kv/kv: {status: {installPlanRef: {name: install-3}}}
