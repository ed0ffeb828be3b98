id: olm.installplan-missing
title: A Subscription waits for an InstallPlan that no longer exists
severity: error
confidence: proven
is: install-failing

for: Subscription
let:
  missing: condition(object, 'InstallPlanMissing')
when:
  - missing.status == 'True' && object.status.state != 'AtLatestKnown' && !within(missing, '5m')
unless:
  - ready(currentCsv(object))
cite: ["first(missing.message, missing.reason)", object.status.installPlanRef.name, object.status.state]
since: missing

summary: >-
  {{ object }} waits for {{ first(object.status.currentCSV, 'its operator') }}, but the InstallPlan that was to install it is gone.
explanation: >-
  OLM does not make a new plan for a Subscription that already refers to one. The plan may have been deleted by hand, pruned by a
  GitOps tool, or left out of a restored backup.
remedy: Reinstall the operator. Save the Subscription, delete it and its CSV, and create it again.
commands:
  - {use: "reinstallOperator([object], csvNames([object]), null)"}
warning: >-
  The operator is down until it is installed again, and may then jump to the head of its channel, so check the product's
  upgrade rules first. Its CRDs and resources stay.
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
      Subscription kv/kv:
        status:
          state: UpgradePending
          currentCSV: kv.v2
          conditions: [{type: InstallPlanMissing, status: "True", reason: ReferencedInstallPlanNotFound}]
  fires:
    - name: the plan was deleted before it ran
      says: [ReferencedInstallPlanNotFound, waits for kv.v2]
  silent:
    - name: the plan was trimmed after it had run
      objects:
        Subscription kv/kv: {status: {state: AtLatestKnown}}
    - name: its CSV has succeeded all the same
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Succeeded}}
