id: olm.resolution-failed
title: OLM cannot resolve the operators of a namespace
severity: error
confidence: possible
tags: [generic]
is: resolution-failing

for: Subscription
let:
  # Before 4.9 the failure is only an event on the namespace, and a later plan shows that it has passed.
  failure: >-
    isTrue(object, 'ResolutionFailed') ? condition(object, 'ResolutionFailed')
    : compareVersions(first(version(), '4.1'), '4.9') >= 0 ? null
    : first(list('Event', 'default'), []).find(e, e.reason == 'ResolutionFailed' && e.involvedObject.name == ns(object) && within(e, '30m')
    && !first(list('InstallPlan', ns(object)), []).exists(p, time(p) >= time(e)))
  # Every Subscription of the namespace gets the same message, so the one at fault is the one that it names.
  named: captureAll(failure, r'subscription (\S+) requires|by subscription ([\w.-]+)')
  csvs: captureAll(failure, r'@existing/[\w-]+//([\w.+-]+)').map(n, ref('ClusterServiceVersion', ns(object), n))
  neighbours: list('Subscription', ns(object))
when:
  - failure != null
adjust:
  - {when: "within(object, '3m') || within(failure.lastTransitionTime, '3m')", severity: info}
group: ns(object)
subjects: ["first(neighbours.filter(s, name(s) in named), [object])", csvs]
affects: [neighbours]
cite: ["first(failure.message, failure.reason)"]

summary: "OLM cannot work out what to install in {{ ns(object) }}, so no operator there is installed or upgraded."
explanation: >-
  OLM resolves all Subscriptions of a namespace together, against every catalog that the namespace can see. If one cannot be
  satisfied, all of them stop and show the same message. Operators that are already installed keep running.
remedy: Correct or delete the Subscription, CSV or catalog that the message names.
commands:
  - oc get subscriptions.operators.coreos.com,csv -n {{ ns(object) }}
warning: Deleting a CSV stops its operator. Its CRDs and resources stay.
references:
  - title: Dependency resolution, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/olm-architecture/dependency-resolution/

tests:
  base:
    objects:
      Subscription kv/cache:
        status: {conditions: [{type: ResolutionFailed, status: "True", message: "constraints not satisfiable: subscription kv requires a/b/c/kv.v2"}]}
      Subscription kv/kv: {}
  fires:
    - name: the Subscription that is named is blamed, not its neighbour
      subject: Subscription kv/kv
    - name: only an event, as before 4.9
      objects:
        Subscription kv/cache: null
        Event default/failed:
          {type: Warning, reason: ResolutionFailed, message: constraints not satisfiable, lastTimestamp: now-2m, involvedObject: {kind: Namespace, name: kv}}
  silent:
    - name: an event from before the catalog was ready
      objects:
        Subscription kv/cache: null
        InstallPlan kv/install-1: {metadata: {creationTimestamp: now-1m}}
        Event default/failed: {type: Warning, reason: ResolutionFailed, lastTimestamp: now-2m, involvedObject: {kind: Namespace, name: kv}}
    - name: resolved since
      objects:
        Subscription kv/cache: {status: {conditions: [{type: ResolutionFailed, status: "False"}]}}
