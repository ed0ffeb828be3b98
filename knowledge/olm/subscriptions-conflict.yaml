id: olm.subscriptions-conflict
title: Two Subscriptions of a namespace need the same package or API
severity: error
confidence: proven
is: resolution-failing

for: Subscription
let:
  failure: resolutionFailure(object)
  shared: capture(failure, r' (?:originate from|only one operator from) (package [\w.-]+)| (?:provide|only one provider of) (\w+ \([^)]+\))')
  neighbours: list('Subscription', ns(object))
  # The newest is the likeliest to be the mistake.
  named: neighbours.filter(s, name(s) in captureAll(failure, r'subscription (\S+) (?:requires|exists)')).sortBy(s, age(s))
when:
  - shared != null
  - "!failure.contains(['is not referenced by a subscription', 'requires an operator'])"
group: ns(object)
subjects: ["first(named, [object])"]
affects: [neighbours]
cite: [failure, "named.map(s, s.spec.name)"]

summary: >-
  {{ size(named) > 1 ? 'Subscriptions ' + brief(named) : 'The Subscriptions' }} in {{ ns(object) }} lead to two operators for {{ shared }},
  where OLM allows one. No operator there is installed or upgraded.
explanation: >-
  A namespace can hold one operator of each package, and one provider of each API. The conflict arises when an operator is
  subscribed to twice, when its community and supported editions meet, or when another operator depends on a different version.
remedy: Keep one. Delete the other Subscription with its CSV, or move it to the channel that the dependency asks for.
commands:
  - run: oc get subscriptions.operators.coreos.com -n {{ ns(object) }}
    note: List the Subscriptions with their packages and channels
warning: Deleting a CSV stops its operator. Its CRDs and resources stay.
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
      Subscription kv/kv: {}
      Subscription kv/kv-again:
        metadata: {creationTimestamp: now-1h}
        status:
          conditions:
            - type: ResolutionFailed
              status: "True"
              message: "subscription kv requires a/b/c/kv.v1, subscription kv-again requires a/b/d/kv.v2, a/b/c/kv.v1 and a/b/d/kv.v2 provide Store (example.com/v1)"
  fires:
    - name: two providers of one API
      subject: Subscription kv/kv-again
      says: [two operators for Store (example.com/v1)]
  silent:
    - name: the second provider is a leftover CSV
      objects:
        Subscription kv/kv-again:
          status:
            conditions:
              - type: ResolutionFailed
                status: "True"
                message: "a and b originate from package kv, clusterserviceversion kv.v1 exists and is not referenced by a subscription"
