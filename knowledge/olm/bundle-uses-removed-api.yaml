id: olm.bundle-uses-removed-api
title: An operator's bundle uses an API that this release has removed
severity: error
confidence: proven
is: install-failing
supersedes: [olm.installplan-step-failed, olm.installplan-stuck, olm.bundle-needs-missing-api]

for: InstallPlan
let:
  subscriptions: subscriptionsOf(object)
  csvs: csvsOf(object)
  error: installError(object)
  api: capture(error, r'GroupVersionKind (?<group>[\w.-]+)/(?<version>\w+), Kind=(?<kind>\w+) not found')
  removal: >-
    table('removed-apis').find(r, r.api.endsWith('.' + api.version + '.' + api.group) && r.api.startsWith(capture(lower(api.kind), '^(.*).$')))
  stalled: stalledSubscriptions(object)
when:
  - object.status.phase in ['Failed', 'Installing']
  - api != null && removal != null
  - isCurrentPlan(object)
subjects: [object, subscriptions, csvs]
cite: [error]
since: condition(object, 'Installed')

summary: >-
  {{ brief(object.spec.clusterServiceVersionNames) }} cannot be installed in {{ ns(object) }}: it ships a {{ api.kind }} as
  {{ api.group }}/{{ api.version }}, which OpenShift {{ removal.removed_in }} removed.
explanation: >-
  OLM applies an operator bundle's manifests as they are. A bundle made for an older Kubernetes, most often one with v1beta1 CRDs on 4.9 or
  later, can still be in a catalog but cannot be installed.
remedy: >-
  Choose a newer channel or catalog. Save the Subscription, delete it with its old and new CSVs and the plan, and create it again
  without an old startingCSV.
commands:
  - run: oc edit {{ cli(stalled[0]) }}
    note: Set a newer channel or catalog
  - {use: "reinstallOperator(stalled, csvNames(stalled), object)"}
warning: >-
  The operator is down until it is installed again, and may then jump to the head of its channel, so check the product's
  upgrade rules first. Its CRDs and resources stay.
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
references:
  - title: The Kubernetes guide to removed APIs
    url: https://kubernetes.io/docs/reference/using-api/deprecation-guide/

tests:
  base:
    objects:
      Subscription kv/kv: {status: {installPlanRef: {name: install-2}}}
      InstallPlan kv/install-2:
        spec: {clusterServiceVersionNames: [kv.v2]}
        status:
          phase: Failed
          message: "api-server resource not found installing CustomResourceDefinition stores.example.com: GroupVersionKind apiextensions.k8s.io/v1beta1, Kind=CustomResourceDefinition not found on the cluster."
  fires:
    - name: a v1beta1 CRD
      says: [OpenShift 4.9 removed]
  silent:
    - name: an API that was never built in
      objects:
        InstallPlan kv/install-2: {status: {message: "GroupVersionKind cert-manager.io/v1, Kind=Issuer not found on the cluster."}}
    - name: a retry went through
      objects:
        InstallPlan kv/install-2: {status: {phase: Complete}}
    - name: a later plan has taken over
      objects:
        Subscription kv/kv: {status: {installPlanRef: {name: install-3}}}
