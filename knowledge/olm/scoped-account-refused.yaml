id: olm.scoped-account-refused
title: An OperatorGroup's service account may not install an operator
severity: error
confidence: proven
is: install-failing
supersedes: [olm.installplan-step-failed, olm.installplan-stuck]

for: InstallPlan
let:
  subscriptions: subscriptionsOf(object)
  csvs: csvsOf(object)
  error: installError(object)
  group: ifCollected(list('OperatorGroup', ns(object))).find(g, g.spec.serviceAccountName != null)
  account: first(group.spec.serviceAccountName, object.status.attenuatedServiceAccountRef.name)
  absent: error.contains('please make sure the service account exists')
  stalled: stalledSubscriptions(object)
when:
  - object.status.phase in ['Failed', 'Installing', 'Planning']
  - absent || error.contains('is forbidden') && error.contains('system:serviceaccount:' + ns(object) + ':' + account)
  - isCurrentPlan(object)
subjects: [group, object, "ref('ServiceAccount', ns(object), account)"]
affects: [subscriptions, csvs]
cite: [error, account]

summary: >-
  {{ brief(object.spec.clusterServiceVersionNames) }} cannot be installed in {{ ns(object) }}: the OperatorGroup has OLM act as
  a service account that {{ absent ? 'does not exist' : 'lacks the rights' }}.
explanation: >-
  When an OperatorGroup names a service account, OLM creates the operator's objects as that account. It then needs the right to create
  each of them, CRDs included, and must itself hold every right that it grants the operator.
remedy: >-
  {{ absent ? 'Create the account with the rights that the operator needs' : 'Grant the account what the error names' }}, or remove
  spec.serviceAccountName from the OperatorGroup. The plan keeps the account that it began with, so after removing the field, or if the
  plan has failed, create the Subscription again.
commands:
  - run: oc patch {{ cli(group) }} --type json -p '[{"op":"remove","path":"/spec/serviceAccountName"}]'
    note: Let OLM install with its own rights, only if the limited account is not wanted
  - {use: "reinstallOperator(stalled, csvNames(stalled), object)"}
warning: Without the account, OLM installs any operator of this namespace with cluster-admin rights. An installed operator is down until it is installed again.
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
      OperatorGroup kv/kv: {spec: {serviceAccountName: installer}}
      Subscription kv/kv: {status: {installPlanRef: {name: install-2}}}
      InstallPlan kv/install-2:
        spec: {clusterServiceVersionNames: [kv.v2]}
        status: {phase: Installing, message: 'clusterroles is forbidden: User "system:serviceaccount:kv:installer" cannot create resource'}
  fires:
    - name: too few rights
      subject: OperatorGroup kv/kv
      says: [lacks the rights]
  silent:
    - name: forbidden by a quota
      objects:
        InstallPlan kv/install-2: {status: {message: 'services "kv" is forbidden: exceeded quota'}}
    - name: a retry went through
      objects:
        InstallPlan kv/install-2: {status: {phase: Complete}}
    - name: a later plan has taken over
      objects:
        Subscription kv/kv: {status: {installPlanRef: {name: install-3}}}
