id: olm.channel-not-in-package
title: A Subscription follows a channel that its package does not have
severity: error
confidence: proven
is: resolution-failing

for: Subscription
let:
  failure: resolutionFailure(object)
  catalog: catalogOf(object)
  offer: ifCollected(list('PackageManifest')).find(p, name(p) == object.spec.name && p.status.catalogSource == object.spec.source)
when:
  - name(object) in captureAll(failure, r'no operators found in channel \S+ of package \S+ in the catalog referenced by subscription ([\w.-]+)')
unless:
  - isCatalogDown(object)
subjects: [object, catalog]
affects: ["list('Subscription', ns(object))"]
cite: [failure, object.spec.channel]

summary: >-
  {{ object }} follows channel {{ first(object.spec.channel, '(none)') }}, which {{ object.spec.name }} does not have in catalog {{ object.spec.source }},
  so no operator in {{ ns(object) }} is installed or upgraded.
  {{ offer == null ? '' : 'The catalog offers ' + brief(offer.status.channels.map(c, c.name)) + '.' }}
explanation: >-
  Vendors retire channels, often with the index of a new OpenShift release, and a mirror holds only the channels that it was asked
  for. OLM never moves a Subscription to another channel by itself.
remedy: Set spec.channel to a channel that exists and has a path from the installed version.
commands:
  - run: oc get packagemanifest {{ object.spec.name }} -n {{ object.spec.sourceNamespace }} -o jsonpath='{.status.channels[*].name}'
    note: List the channels of the package
  - run: oc edit {{ cli(object) }}
    note: Set spec.channel to one of them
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
      Subscription kv/kv: {spec: {name: kv, channel: beta, source: vendor, sourceNamespace: olm}}
  fires:
    - name: a retired channel
      objects:
        PackageManifest olm/kv: {status: {catalogSource: vendor, channels: [{name: stable}]}}
        Subscription kv/kv:
          status:
            conditions:
              - {type: ResolutionFailed, status: "True", message: no operators found in channel beta of package kv in the catalog referenced by subscription kv}
      says: [channel beta, offers stable]
  silent:
    - name: the channel exists but the starting CSV does not
      objects:
        Subscription kv/kv:
          status:
            conditions:
              - type: ResolutionFailed
                status: "True"
                message: no operators found with name kv.v1 in channel beta of package kv in the catalog referenced by subscription kv
    - name: the catalog is down
      objects:
        Subscription kv/kv:
          status:
            conditions:
              - type: ResolutionFailed
                status: "True"
                message: no operators found in channel beta of package kv in the catalog referenced by subscription kv
        CatalogSource olm/vendor: {status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}
