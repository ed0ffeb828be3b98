id: olm.operator-holds-upgrade
title: An operator tells OLM not to upgrade it
severity: warning
confidence: proven
is: operator-not-running
supersedes: [olm.csv-unfinished]

for: ClusterServiceVersion
let:
  hold: ref('OperatorCondition.operators.coreos.com', ns(object), object.spec.replaces)
when:
  - object.status.reason == 'OperatorConditionNotUpgradeable'
adjust:
  - {when: "within(object, '30m')", severity: info}
subjects: [object, hold, "ref('ClusterServiceVersion', ns(object), object.spec.replaces)"]
cite: [object.status.message, "(hold.spec.conditions + hold.status.conditions).find(c, c.type == 'Upgradeable')", object.status.reason]
since: object

summary: >-
  The upgrade to {{ name(object) }} in {{ ns(object) }} has waited {{ ago(object) }}, because the running operator says that it is not upgradeable.
explanation: >-
  An operator sets Upgradeable=False in its OperatorCondition while it migrates something, or while what it manages is unwell. OLM
  keeps the new CSV Pending until that changes. A condition that the operator has not refreshed counts the same.
remedy: Clear what the message names, and the upgrade goes on. As a last resort, set Upgradeable to True under spec.overrides of the OperatorCondition.
commands:
  - run: oc get {{ cli(hold) }} -o yaml
    note: Read what the running operator waits for
warning: Overriding the condition upgrades the operator in a state that it considers unsafe.
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
references:
  - title: OperatorCondition, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/crds/operatorcondition/

tests:
  base:
    objects:
      ClusterServiceVersion kv/kv.v2:
        spec: {replaces: kv.v1}
        status: {phase: Pending, reason: OperatorConditionNotUpgradeable, message: "operator is not upgradeable: a migration is running"}
  fires:
    - name: the new CSV waits
      says: [a migration is running]
    - name: the upgrade has only begun
      objects:
        ClusterServiceVersion kv/kv.v2: {metadata: {creationTimestamp: now-5m}}
      severity: info
  silent:
    - name: no upgrade is waiting
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Succeeded, reason: InstallSucceeded}}
        OperatorCondition.operators.coreos.com kv/kv.v2: {spec: {conditions: [{type: Upgradeable, status: "False"}]}}
