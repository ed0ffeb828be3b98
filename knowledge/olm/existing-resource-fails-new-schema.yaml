id: olm.existing-resource-fails-new-schema
title: An existing resource does not fit the CRD of an operator's new version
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
  crd: ref('CustomResourceDefinition', capture(error, r'new CRD.s schema(?:\sfor)?\W+([\w.-]+)'))
  named: >-
    first(capture(error, r'Kind=(?<kind>\w+) \W+(?:(?<home>[\w-]+)/)?(?<name>[\w.-]+)'),
    capture(error, r'new schema for (?<kind>\w+) (?:(?<home>[\w-]*)/)?(?<name>[\w.-]+)'))
  kind: named.kind + capture(name(crd), r'\..*')
  resource: "kind == null ? null : ref(kind, first(named.home, ''), named.name)"
when:
  - object.status.phase in ['Failed', 'Installing']
  - error.contains('error validating existing CRs again') && !error.contains('error listing resources')
  - current
subjects: [object, crd, resource]
affects: [subscriptions, csvs]
cite: [error]
since: condition(object, 'Installed')

summary: >-
  {{ brief(object.spec.clusterServiceVersionNames) }} cannot be installed in {{ ns(object) }}: {{ first(resource, 'an existing resource') }}
  does not pass the schema of its new CRD, {{ first(name(crd), 'which is stricter') }}.
explanation: >-
  Before it replaces a CRD, OLM validates every existing resource of that kind against the new schema, and fails the plan if one
  does not pass. The old operator keeps running. Resources left from an earlier install count too.
remedy: >-
  Correct the fields that the error names, or follow the vendor's migration steps. A failed plan is never retried, so then save the
  Subscription, delete it with its CSVs and the plan, and create it again.
commands:
  - oc edit {{ cli(resource) }}
  - >-
    oc get subscriptions.operators.coreos.com {{ subscriptions.map(s, name(s)) }} -n {{ ns(object) }} -o yaml > subscription.yaml # go on
    only once every resource fits the new schema
  - oc delete subscriptions.operators.coreos.com {{ subscriptions.map(s, name(s)) }} -n {{ ns(object) }}
  - >-
    oc delete csv {{ distinct(subscriptions.flatMap(s, [s.status.currentCSV, s.status.installedCSV, csvs.find(c, name(c) ==
    s.status.currentCSV).spec.replaces]).filter(n, n != null)) }} -n {{ ns(object) }} --ignore-not-found
  - "oc delete {{ size(subscriptions) > 0 ? cli(object) : null }} --ignore-not-found"
  - "oc create -f {{ size(subscriptions) > 0 ? 'subscription.yaml' : null }} # first take any old startingCSV out of the file"
  - "oc get installplans -n {{ size(subscriptions) > 0 ? ns(object) : null }} # approve the new plan if it waits for that"
warning: >-
  The operator is down until it is installed again, and may then jump to the head of its channel, so check the product's
  upgrade rules first. Its CRDs and resources stay.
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
  silent:
    - name: the resources could not even be listed
      objects:
        InstallPlan kv/install-2:
          status: {message: "error validating existing CRs against new CRD's schema: error listing resources in GroupVersionResource"}
