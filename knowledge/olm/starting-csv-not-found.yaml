id: olm.starting-csv-not-found
title: A Subscription's startingCSV is not in its channel
severity: error
confidence: proven
is: resolution-failing

for: Subscription
let:
  # Before 4.9 the failure is only an event on the namespace, and a later plan shows that it has passed.
  failure: >-
    isTrue(object, 'ResolutionFailed') ? condition(object, 'ResolutionFailed')
    : compareVersions(first(version(), '4.1'), '4.9') >= 0 ? null
    : first(list('Event', 'default'), []).find(e, e.reason == 'ResolutionFailed' && e.involvedObject.name == ns(object) && within(e, '30m')
    && !first(list('InstallPlan', ns(object)), []).exists(p, time(p) >= time(e)))
  catalog: first(get('CatalogSource', object.spec.sourceNamespace, object.spec.source), null)
when:
  - name(object) in captureAll(failure, r'no operators found with name \S+ in channel .*? referenced by subscription ([\w.-]+)')
unless:
  - catalog != null && !ready(catalog)
subjects: [object, catalog]
affects: ["list('Subscription', ns(object))"]
cite: [failure, object.spec.startingCSV]

summary: >-
  {{ object }} must start at {{ first(object.spec.startingCSV, 'a CSV') }}, which its channel in catalog {{ object.spec.source }} does
  not hold, so no operator in {{ ns(object) }} is installed or upgraded.
explanation: >-
  startingCSV names the exact bundle to install first. Catalogs drop old bundles, and differ between OpenShift releases, so a
  manifest that worked on one cluster fails on the next. Once an operator is installed the field is ignored.
remedy: Remove startingCSV to install the head of the channel, or name a bundle that the channel holds.
commands:
  - >-
    oc patch {{ cli(object) }} --type json -p '[{"op":"remove","path":"/spec/startingCSV"}]'
references:
  - title: Subscription, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/crds/subscription/

tests:
  base:
    objects:
      Subscription kv/kv: {spec: {name: kv, source: vendor, startingCSV: kv.v1}}
  fires:
    - name: the pinned bundle is gone
      objects:
        Subscription kv/kv:
          status:
            conditions:
              - type: ResolutionFailed
                status: "True"
                message: no operators found with name kv.v1 in channel beta of package kv in the catalog referenced by subscription kv
      says: [must start at kv.v1]
  silent:
    - name: an old startingCSV on an installed operator
      objects:
        Subscription kv/kv: {status: {state: AtLatestKnown, installedCSV: kv.v9}}
