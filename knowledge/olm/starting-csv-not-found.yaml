id: olm.starting-csv-not-found
title: A Subscription's startingCSV is not in its channel
severity: error
confidence: proven
is: resolution-failing

for: Subscription
let:
  failure: resolutionFailure(object)
  catalog: catalogOf(object)
when:
  - name(object) in captureAll(failure, r'no operators found with name \S+ in channel .*? referenced by subscription ([\w.-]+)')
unless:
  - isCatalogDown(object)
subjects: [object, catalog]
affects: ["list('Subscription', ns(object))"]
cite: [failure, object.spec.startingCSV]

summary: >-
  {{ object }} must start at {{ first(object.spec.startingCSV, 'a CSV') }}, which its channel in catalog {{ object.spec.source }} does
  not hold, so no operator in {{ ns(object) }} is installed or upgraded.
explanation: >-
  startingCSV names the exact bundle to install first. Catalogs drop old bundles, and differ between OpenShift releases, so a
  manifest that worked on one cluster fails on the next. Once an operator is installed the field is ignored.
remedy: Remove startingCSV to install the head of the channel, or name an operator bundle that the channel holds.
commands:
  - run: oc patch {{ cli(object) }} --type json -p '[{"op":"remove","path":"/spec/startingCSV"}]'
    note: Remove startingCSV, so that the head of the channel is installed
    destructive: false
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions}'
  expect: ResolutionFailed is gone or False.
  within: 5m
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
    - name: the catalog is down
      objects:
        Subscription kv/kv:
          spec: {sourceNamespace: olm}
          status:
            conditions:
              - type: ResolutionFailed
                status: "True"
                message: no operators found with name kv.v1 in channel beta of package kv in the catalog referenced by subscription kv
        CatalogSource olm/vendor: {status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}
