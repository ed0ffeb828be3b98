id: olm.scoped-account-refused
title: An OperatorGroup's service account may not install an operator
severity: error
confidence: proven
is: install-failing
supersedes: [olm.installplan-step-failed, olm.installplan-stuck]

for: InstallPlan
let:
  subscriptions: first(list('Subscription', ns(object)), []).filter(s, first(s.status.installPlanRef, s.status.installplan).name == name(object))
  csvs: first(list('ClusterServiceVersion', ns(object)), []).filter(c, name(c) in object.spec.clusterServiceVersionNames)
  # Old plans linger. One counts while a Subscription names it, or while it is the last word on an unfinished CSV.
  current: >-
    size(subscriptions) > 0 || csvs.exists(c, !ready(c) && c.status.phase != 'Replacing'
    && !list('InstallPlan', ns(object)).exists(p, time(p) > time(object) && name(c) in p.spec.clusterServiceVersionNames))
  error: first(condition(object, 'Installed').message, object.status.message, condition(subscriptions[0], 'InstallPlanFailed').message)
  group: first(list('OperatorGroup', ns(object)), []).find(g, g.spec.serviceAccountName != null)
  account: first(group.spec.serviceAccountName, object.status.attenuatedServiceAccountRef.name)
  absent: error.contains('please make sure the service account exists')
when:
  - object.status.phase in ['Failed', 'Installing', 'Planning']
  - absent || error.contains('is forbidden') && error.contains('system:serviceaccount:' + ns(object) + ':' + account)
  - current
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
  {{ absent ? 'Create the account' : 'Grant what the error names' }}, or remove spec.serviceAccountName from the OperatorGroup. If the
  plan has already failed, reinstall the operator.
commands:
  - oc edit {{ cli(group) }}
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
