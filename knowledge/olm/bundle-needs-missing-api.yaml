id: olm.bundle-needs-missing-api
title: An operator's bundle holds an object of a kind that the cluster does not have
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
  api: capture(error, r'GroupVersionKind (?<group>[\w./-]+), Kind=(?<kind>\w+) not found')
when:
  - object.status.phase in ['Failed', 'Installing']
  - api != null
  - current
subjects: [object, subscriptions]
affects: [csvs]
cite: [error]
since: condition(object, 'Installed')

summary: >-
  {{ brief(object.spec.clusterServiceVersionNames) }} cannot be installed in {{ ns(object) }}: it ships a {{ api.kind }} of
  {{ api.group }}, an API that the cluster does not serve.
explanation: >-
  A bundle may hold objects whose CRD comes from another operator, or from an optional capability such as the console, without
  declaring that it depends on it. OLM's message suggests a removed API in either case.
remedy: >-
  Install what provides {{ api.group }}, or enable the capability. Then save the Subscription, delete it with its old and new CSVs and
  the plan, and create it again.
commands:
  - >-
    oc get subscriptions.operators.coreos.com {{ subscriptions.map(s, name(s)) }} -n {{ ns(object) }} -o yaml > subscription.yaml # go on
    only once the cluster serves that API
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
        status: {phase: Failed, message: "GroupVersionKind console.openshift.io/v1, Kind=ConsoleYAMLSample not found on the cluster."}
  fires:
    - name: the console is not installed
      says: [ships a ConsoleYAMLSample]
  silent:
    - name: a later plan has taken over
      objects:
        Subscription kv/kv: {status: {installPlanRef: {name: install-3}}}
