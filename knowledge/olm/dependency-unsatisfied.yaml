id: olm.dependency-unsatisfied
title: An operator needs another that no catalog offers
severity: error
confidence: proven
is: resolution-failing

for: Subscription
let:
  failure: resolutionFailure(object)
  need: capture(failure, r'bundle (?<bundle>\S+) requires an operator (?<what>.*?)(?:, (?:subscription|bundle|clusterserviceversion|there can) |$)')
  neighbours: list('Subscription', ns(object))
  named: neighbours.filter(s, name(s) in captureAll(failure, r'subscription (\S+) requires'))
when:
  - need != null
  - "!failure.contains('is not referenced by a subscription')"
unless:
  - list('CatalogSource').exists(c, ns(c) in [ns(object), 'openshift-marketplace'] && c.status.connectionState.lastObservedState == 'TRANSIENT_FAILURE')
group: ns(object)
subjects: ["first(named, [object])", "ifCollected(get('CatalogSource', named[0].spec.sourceNamespace, named[0].spec.source))"]
affects: [neighbours]
cite: [failure]

summary: >-
  {{ need.bundle }} needs an operator {{ need.what }}, and no catalog that {{ ns(object) }} can see offers one. No operator there
  is installed or upgraded.
explanation: >-
  An operator bundle can depend on other packages or APIs, which OLM installs beside it. A mirror that was filtered by package does not
  include them unless they are listed too, and a mirrored channel may lack the version that is asked for.
remedy: Add the dependency to the mirror, or enable the catalog that has it.
commands:
  - run: oc get packagemanifests -n openshift-marketplace
    note: List the packages that the catalogs offer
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
      Subscription kv/kv:
        status:
          conditions:
            - type: ResolutionFailed
              status: "True"
              message: "constraints not satisfiable: bundle kv.v2 requires an operator with package: certs and with version in range: >=1.0.0, subscription kv exists"
  fires:
    - name: a package that was not mirrored
      says: ["needs an operator with package: certs and with version in range: >=1.0.0, and no"]
  silent:
    - name: the catalog that may have it is down
      objects:
        CatalogSource openshift-marketplace/vendor: {status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}
    - name: another failure to resolve
      objects:
        Subscription kv/kv: {status: {conditions: [{type: ResolutionFailed, status: "True", message: no operators found in package kv}]}}
    - name: a leftover CSV is in the way of the dependency
      objects:
        Subscription kv/kv:
          status:
            conditions:
              - type: ResolutionFailed
                status: "True"
                message: "bundle kv.v2 requires an operator with package: certs, clusterserviceversion certs.v1 exists and is not referenced by a subscription"
