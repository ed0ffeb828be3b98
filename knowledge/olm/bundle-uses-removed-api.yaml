id: olm.bundle-uses-removed-api
title: An operator's bundle uses an API that this release has removed
severity: error
confidence: proven
is: install-failing
supersedes: [olm.installplan-step-failed, olm.installplan-stuck, olm.bundle-needs-missing-api]

for: InstallPlan
let:
  subscriptions: first(list('Subscription', ns(object)), []).filter(s, first(s.status.installPlanRef, s.status.installplan).name == name(object))
  csvs: first(list('ClusterServiceVersion', ns(object)), []).filter(c, name(c) in object.spec.clusterServiceVersionNames)
  # Old plans linger. One counts while a Subscription names it, or while it is the last word on an unfinished CSV.
  current: >-
    size(subscriptions) > 0 || csvs.exists(c, !ready(c) && c.status.phase != 'Replacing'
    && !list('InstallPlan', ns(object)).exists(p, time(p) > time(object) && name(c) in p.spec.clusterServiceVersionNames))
  error: first(condition(object, 'Installed').message, object.status.message, condition(subscriptions[0], 'InstallPlanFailed').message)
  api: capture(error, r'GroupVersionKind (?<group>[\w.-]+)/(?<version>\w+), Kind=(?<kind>\w+) not found')
  removal: >-
    table('removed-apis').find(r, r.api.endsWith('.' + api.version + '.' + api.group) && r.api.startsWith(capture(lower(api.kind), '^(.*).$')))
when:
  - object.status.phase in ['Failed', 'Installing']
  - api != null && removal != null
  - current
subjects: [object, subscriptions, csvs]
cite: [error]
since: condition(object, 'Installed')

summary: >-
  {{ brief(object.spec.clusterServiceVersionNames) }} cannot be installed in {{ ns(object) }}: it ships a {{ api.kind }} as
  {{ api.group }}/{{ api.version }}, which OpenShift {{ removal.removed_in }} removed.
explanation: >-
  OLM applies a bundle's manifests as they are. A bundle made for an older Kubernetes, most often one with v1beta1 CRDs on 4.9 or
  later, can still be in a catalog but cannot be installed.
remedy: >-
  Choose a newer channel or catalog. Save the Subscription, delete it with its old and new CSVs and the plan, and create it again
  without an old startingCSV.
commands:
  - >-
    oc get subscriptions.operators.coreos.com {{ subscriptions.map(s, name(s)) }} -n {{ ns(object) }} -o yaml > subscription.yaml # go on
    only once the newer channel or catalog is set
  - oc delete subscriptions.operators.coreos.com {{ subscriptions.map(s, name(s)) }} -n {{ ns(object) }}
  - >-
    oc delete csv {{ distinct(subscriptions.flatMap(s, [s.status.currentCSV, s.status.installedCSV, csvs.find(c, name(c) ==
    s.status.currentCSV).spec.replaces]).filter(n, n != null)) }} -n {{ ns(object) }} --ignore-not-found
  - "oc delete {{ size(subscriptions) > 0 ? cli(object) : null }} --ignore-not-found"
  - "sed '/^ *startingCSV:/d' {{ size(subscriptions) > 0 ? 'subscription.yaml' : null }} | oc create -f -"
  - "oc get installplans -n {{ size(subscriptions) > 0 ? ns(object) : null }} # approve the new plan if it waits for that"
warning: >-
  The operator is down until it is installed again, and may then jump to the head of its channel, so check the product's
  upgrade rules first. Its CRDs and resources stay.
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
