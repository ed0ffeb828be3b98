id: olm.package-not-in-catalog
title: A Subscription asks for a package that its catalog does not have
severity: error
confidence: proven
is: resolution-failing

for: Subscription
let:
  failure: resolutionFailure(object)
  catalog: catalogOf(object)
  elsewhere: ifCollected(list('PackageManifest')).filter(p, name(p) == object.spec.name).map(p, p.status.catalogSource)
when:
  - name(object) in captureAll(failure, r'no operators found in package \S+ in the catalog referenced by subscription ([\w.-]+)')
unless:
  - isCatalogDown(object)
subjects: [object, catalog]
affects: ["list('Subscription', ns(object))"]
cite: [failure, object.spec.name, catalog.spec.image]

summary: >-
  Catalog {{ object.spec.source }} has no package {{ object.spec.name }}, which {{ object }} asks for, so no operator in {{ ns(object) }}
  is installed or upgraded. {{ size(elsewhere) > 0 ? 'It is offered by ' + brief(elsewhere) + '.' : '' }}
explanation: >-
  The name is mistyped, the package is in another catalog, a mirror was filtered without it, or it was dropped from the index for
  this OpenShift release. The default catalogs change with each minor update of the cluster.
remedy: Correct spec.name or spec.source, or mirror the package. If it is discontinued, delete the Subscription; the operator keeps running.
commands:
  - run: oc get packagemanifests -n {{ object.spec.sourceNamespace }} -l catalog={{ object.spec.source }}
    note: List the packages of the catalog
  - run: oc edit {{ cli(object) }}
    note: Correct spec.name or spec.source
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
        spec: {name: kv-operator, source: vendor, sourceNamespace: olm}
        status:
          conditions:
            - type: ResolutionFailed
              status: "True"
              message: "constraints not satisfiable: no operators found in package kv-operator in the catalog referenced by subscription kv, subscription kv exists"
  fires:
    - name: the package is missing
      says: [has no package kv-operator]
  silent:
    - name: the catalog is down
      objects:
        CatalogSource olm/vendor: {status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}
    - name: the message is about a neighbour
      objects:
        Subscription kv/kv:
          status:
            conditions:
              - type: ResolutionFailed
                status: "True"
                message: no operators found in package cache in the catalog referenced by subscription cache
