id: olm.csv-deleted
title: A Subscription's CSV was deleted, and OLM does not install it again
severity: error
confidence: likely
is: install-failing

for: Subscription
let:
  plan: planOf(object)
when:
  - object.status.state == 'UpgradePending' && object.status.currentCSV != null
  - plan.status.phase == 'Complete' && !within(first(time(condition(plan, 'Installed')), plan), '15m')
  - object.status.currentCSV in plan.spec.clusterServiceVersionNames
  - get('ClusterServiceVersion', ns(object), object.status.currentCSV) == null
subjects: [object, "ref('ClusterServiceVersion', ns(object), object.status.currentCSV)"]
cite: [object.status.currentCSV, object.status.state, plan.status.phase]

summary: "{{ object }} waits for {{ object.status.currentCSV }}, which its InstallPlan created and which has since been deleted."
explanation: >-
  Deleting a CSV removes the operator's Deployment. Its Subscription still refers to the finished plan, and OLM does not run a plan twice.
remedy: Save the Subscription, delete it with any older CSV of the operator, and create it again.
commands:
  - {use: "reinstallOperator([object], csvNames([object]), null)"}
warning: The operator comes back at the head of its channel, so check the product's upgrade rules first.
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
references:
  - title: Subscription, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/crds/subscription/

tests:
  base:
    objects:
      Subscription kv/kv: {status: {state: UpgradePending, currentCSV: kv.v2, installPlanRef: {name: install-2}}}
      InstallPlan kv/install-2: {spec: {clusterServiceVersionNames: [kv.v2]}, status: {phase: Complete}}
  fires:
    - name: the CSV is gone
      says: [waits for kv.v2]
  silent:
    - name: the plan has not run yet
      objects:
        InstallPlan kv/install-2: {status: {phase: RequiresApproval}}
    - name: the CSV is there
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Succeeded}}
    - name: the plan is that of the version before
      objects:
        InstallPlan kv/install-2: {spec: {clusterServiceVersionNames: [kv.v1]}}
    - name: it is not waiting for an upgrade
      objects:
        Subscription kv/kv: {status: {state: UpgradeAvailable}}
