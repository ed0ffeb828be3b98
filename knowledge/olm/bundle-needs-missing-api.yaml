id: olm.bundle-needs-missing-api
title: An operator's bundle holds an object of a kind that the cluster does not have
severity: error
confidence: proven
is: install-failing
supersedes: [olm.installplan-step-failed, olm.installplan-stuck]

for: InstallPlan
let:
  subscriptions: subscriptionsOf(object)
  csvs: csvsOf(object)
  error: installError(object)
  api: capture(error, r'GroupVersionKind (?<group>[\w./-]+), Kind=(?<kind>\w+) not found')
  stalled: stalledSubscriptions(object)
when:
  - object.status.phase in ['Failed', 'Installing']
  - api != null
  - isCurrentPlan(object)
subjects: [object, subscriptions]
affects: [csvs]
cite: [error]
since: condition(object, 'Installed')

summary: >-
  {{ brief(object.spec.clusterServiceVersionNames) }} cannot be installed in {{ ns(object) }}: it ships a {{ api.kind }} of
  {{ api.group }}, an API that the cluster does not serve.
explanation: >-
  An operator bundle may hold objects whose CRD comes from another operator, or from an optional capability such as the console, without
  declaring that it depends on it. OLM's message suggests a removed API in either case.
remedy: >-
  Install what provides {{ api.group }}, or enable the capability. Then save the Subscription, delete it with its old and new CSVs and
  the plan, and create it again.
commands:
  - run: oc api-resources --api-group={{ capture(api.group, '^[^/]+') }}
    note: Check that the cluster now serves that API
  - {use: "reinstallOperator(stalled, csvNames(stalled), object)"}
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
      Subscription kv/kv: {status: {installPlanRef: {name: install-2}}}
      InstallPlan kv/install-2:
        spec: {clusterServiceVersionNames: [kv.v2]}
        status: {phase: Failed, message: "GroupVersionKind console.openshift.io/v1, Kind=ConsoleYAMLSample not found on the cluster."}
  fires:
    - name: the console is not installed
      says: [ships a ConsoleYAMLSample]
  silent:
    - name: a later plan has taken over
      objects:
        Subscription kv/kv: {status: {installPlanRef: {name: install-3}}}
    - name: a retry went through
      objects:
        InstallPlan kv/install-2: {status: {phase: Complete}}
    - name: it failed for another reason
      objects:
        InstallPlan kv/install-2: {status: {conditions: null, message: "error creating role kv: Role is invalid"}}
      instead: [olm.installplan-step-failed]
