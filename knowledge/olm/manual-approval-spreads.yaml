id: olm.manual-approval-spreads
title: An Automatic Subscription waits for approval because of a Manual one beside it
severity: warning
confidence: proven
is: install-failing
supersedes: [olm.approval-pending, olm.installplan-stuck]

for: InstallPlan
let:
  neighbours: list('Subscription', ns(object))
  manual: neighbours.filter(s, s.spec.installPlanApproval == 'Manual')
  held: subscriptionsOf(object).filter(s, s.spec.installPlanApproval != 'Manual' && s.status.currentCSV != s.status.installedCSV)
when:
  - object.status.phase == 'RequiresApproval' && object.spec.approved != true
  - size(held) > 0 && size(manual) > 0
subjects: [manual.take(6), object]
affects: [held]
cite: [object.status.phase, "manual.map(s, s.spec.installPlanApproval)", "held[0].spec.installPlanApproval"]
since: object

summary: >-
  {{ brief(held) }} in {{ ns(object) }} is set to Automatic, but has waited {{ ago(object) }} for InstallPlan {{ name(object) }} to be
  approved, because {{ brief(manual) }} in the same namespace {{ size(manual) == 1 ? 'is' : 'are' }} Manual.
explanation: >-
  OLM makes one InstallPlan for a whole namespace, and makes it manual if any Subscription there is. One Manual Subscription in
  openshift-operators therefore holds back every operator in it.
remedy: Approve the plan. To keep this from recurring, make the Manual Subscription Automatic, or move it to a namespace of its own.
commands:
  - run: oc patch {{ cli(object) }} --type merge -p '{"spec":{"approved":true}}'
    note: Approve the plan, only if every version in it is wanted
warning: Approving the plan installs every CSV in it, including any upgrade that the Manual Subscription was holding back.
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
      Subscription kv/pinned: {spec: {installPlanApproval: Manual}}
      Subscription kv/kv:
        spec: {installPlanApproval: Automatic}
        status: {installPlanRef: {name: install-2}, currentCSV: kv.v2, installedCSV: kv.v1}
      InstallPlan kv/install-2: {spec: {approved: false}, status: {phase: RequiresApproval}}
  fires:
    - name: the Automatic one is held back
      subject: Subscription kv/pinned
  silent:
    - name: the Automatic one has nothing waiting
      objects:
        Subscription kv/kv: {status: {installedCSV: kv.v2}}
    - name: approved a moment ago
      objects:
        InstallPlan kv/install-2: {spec: {approved: true}}
