id: olm.catalog-error-blocks-resolution
title: A catalog that does not answer stops installs and upgrades from every catalog
severity: error
confidence: likely
tags: [generic]
is: resolution-failing
supersedes: [olm.resolution-failed]

for: Subscription
let:
  failure: resolutionFailure(object)
  named: >-
    first(capture(failure, r'error using catalogsource (?<home>[\w-]+)/(?<name>[\w.-]+)'),
    capture(failure, r'error using catalog (?<name>[\w.-]+) \(in namespace (?<home>[\w-]+)'),
    capture(failure, r'from source (?<name>[\w.-]+)/(?<home>[\w-]+)'))
  catalog: ref('CatalogSource', named.home, named.name)
  isDown: catalog.status.connectionState.lastObservedState != null && !ready(catalog)
when:
  - failure.contains(['error using catalog', 'failed to list bundles', 'while listing bundles', 'failed to populate resolver cache'])
adjust:
  - {when: "isDown && within(catalog, '10m')", severity: info}
  # The condition stays until the next attempt, and catalog pods are replaced at each update.
  - {when: "ready(catalog) && (object.status.state == 'AtLatestKnown' || within(catalog.status.connectionState.lastConnect, '15m'))", severity: info}
group: first(catalog, ns(object))
subjects: [object, "isDown ? null : catalog"]
cite: [failure]

summary: >-
  OLM cannot read {{ first(catalog, 'a catalog') }}, so it installs and upgrades nothing in {{ brief(distinct(siblings.map(s, ns(s)))) }}.
  {{ ready(catalog) ? 'The catalog is ready now, so this may be left over from a restart.' : '' }}
explanation: >-
  To resolve a namespace OLM lists every catalog that it can see, including those that no Subscription there uses, and gives up
  if one fails. A broken catalog in openshift-marketplace therefore stops the whole cluster's operator installs.
remedy: Repair the catalog, or delete it if nothing needs it. Default catalogs are turned off in the OperatorHub resource.
commands:
  - run: oc describe {{ cli(catalog) }}
    note: Read the catalog's state
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions}'
  expect: ResolutionFailed is gone or False.
  within: 5m
references:
  - title: Dependency resolution, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/olm-architecture/dependency-resolution/

tests:
  base:
    objects:
      CatalogSource openshift-marketplace/other: {status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}
      Subscription openshift-operators/kv:
        status:
          state: AtLatestKnown
          conditions: [{type: ResolutionFailed, status: "True", message: "error using catalogsource openshift-marketplace/other: failed to list bundles: rpc error"}]
  fires:
    - name: a catalog that the Subscription does not use
      says: [cannot read CatalogSource openshift-marketplace/other]
      severity: error
    - name: left over from a restart
      objects:
        CatalogSource openshift-marketplace/other: {status: {connectionState: {lastObservedState: READY}}}
      severity: info
    - name: the catalog has only just been created
      objects:
        CatalogSource openshift-marketplace/other: {metadata: {creationTimestamp: now-2m}}
      severity: info
  silent:
    - name: constraints that cannot be met
      objects:
        Subscription openshift-operators/kv: {status: {conditions: [{type: ResolutionFailed, status: "True", message: constraints not satisfiable}]}}
