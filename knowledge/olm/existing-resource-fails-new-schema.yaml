id: olm.existing-resource-fails-new-schema
title: An existing resource does not fit the CRD of an operator's new version
severity: error
confidence: proven
is: install-failing
supersedes: [olm.installplan-step-failed, olm.installplan-stuck]

for: InstallPlan
let:
  subscriptions: subscriptionsOf(object)
  csvs: csvsOf(object)
  error: installError(object)
  crd: ref('CustomResourceDefinition', capture(error, r'new CRD.s schema(?:\sfor)?\W+([\w.-]+)'))
  named: >-
    first(capture(error, r'Kind=(?<kind>\w+) \W+(?:(?<home>[\w-]+)/)?(?<name>[\w.-]+)'),
    capture(error, r'new schema for (?<kind>\w+) (?:(?<home>[\w-]*)/)?(?<name>[\w.-]+)'))
  kind: named.kind + capture(name(crd), r'\..*')
  resource: "kind == null ? null : ref(kind, first(named.home, ''), named.name)"
  stalled: stalledSubscriptions(object)
  runs: planRuns(object)
when:
  - object.status.phase in ['Failed', 'Installing']
  - error.contains('error validating existing CRs again') && !error.contains('error listing resources')
  - isCurrentPlan(object)
adjust:
  - {when: runs, severity: warning}
subjects: [object, crd, resource]
affects: [subscriptions, csvs]
cite: [error]
since: condition(object, 'Installed')

summary: >-
  {{ brief(object.spec.clusterServiceVersionNames) }} {{ runs ? 'runs, but is not fully installed' : 'cannot be installed' }} in {{
  ns(object) }}: {{ first(resource, 'an existing resource') }} {{ runs ? 'did' : 'does' }} not pass the schema of its new CRD, {{
  first(name(crd), 'which is stricter') }}.
explanation: >-
  Before it replaces a CRD, OLM validates every existing resource of that kind against the new schema, and fails the plan if one
  does not pass. The old operator keeps running. Resources left from an earlier install count too.
remedy: >-
  {{ runs ? 'Correct the fields that the error names, if that is not done yet. Do not reinstall the running operator before every resource
  is valid in every version that the CRD serves, or the new plan fails too and leaves no operator. If those versions disagree about a
  field, remove the field first.' : "Correct the fields that the error names, or follow the vendor's migration steps. Each resource must
  be valid in every version that the CRD serves. A failed plan is never retried, so then reinstall the operator." }}
commands:
  - run: oc get {{ name(crd) }} -A -o yaml > backup.yaml
    note: Back up the resources
  - run: oc edit {{ cli(resource) }}
    note: Correct the fields that the error names
  - {use: "reinstallOperator(stalled, csvNames(stalled), object)", when: "!runs"}
warning: >-
  {{ runs ? '' : "The operator is down until it is installed again, and may then jump to the head of its channel, so check the product's
  upgrade rules first. Its CRDs and resources stay." }}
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
        status:
          phase: Failed
          message: 'error validating existing CRs against new CRD''s schema for "stores.example.com": error validating example.com/v1, Kind=Store "shop/main": updated validation is too restrictive: [].spec.size: Required value'
  fires:
    - name: the resource is named
      says: [Store shop/main does not pass]
    - name: the wording up to 4.6
      objects:
        InstallPlan kv/install-2: {status: {message: "error validating existing CRs agains new CRD's schema: stores.example.com: spec.size"}}
      says: ["an existing resource does not pass the schema of its new CRD, stores.example.com"]
    - name: the operator runs all the same
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Succeeded}}
      severity: warning
      says: [Do not reinstall]
  silent:
    - name: the resources could not even be listed
      objects:
        InstallPlan kv/install-2:
          status: {message: "error validating existing CRs against new CRD's schema: error listing resources in GroupVersionResource"}
    - name: a retry went through
      objects:
        InstallPlan kv/install-2: {status: {phase: Complete}}
    - name: a later plan has taken over
      objects:
        Subscription kv/kv: {status: {installPlanRef: {name: install-3}}}
