id: olm.resolution-failed
title: OLM cannot resolve the operators of a namespace
severity: error
confidence: possible
tags: [generic]
is: resolution-failing

for: Subscription
let:
  failure: resolutionFailure(object)
  # Every Subscription of the namespace gets the same message, so the one at fault is the one that it names.
  named: captureAll(failure, r'subscription (\S+) requires|by subscription ([\w.-]+)')
  csvs: captureAll(failure, r'@existing/[\w-]+//([\w.+-]+)').map(n, ref('ClusterServiceVersion', ns(object), n))
  neighbours: list('Subscription', ns(object))
  # OLM also writes this while one CSV replaces another, and leaves it until the next resolution.
  successor: successorOf(unreferencedCsv(object))
  isStale: >-
    ready(successor) || unreferencedCsv(object) != null && unreferencedCsv(object).metadata == null && collected('ClusterServiceVersion',
    ns(object))
when:
  - failure != null
adjust:
  - {when: "within(object, '3m') || within(failure.lastTransitionTime, '3m')", severity: info}
  - {when: isStale, severity: info}
  - {when: successor != null, severity: info}
group: ns(object)
subjects: ["first(neighbours.filter(s, name(s) in named), [object])", csvs]
affects: [neighbours]
cite: ["first(failure.message, failure.reason)"]

summary: >-
  {{ isStale ? string(object) + ' still reports a conflict with ' + name(unreferencedCsv(object)) + ', which is no longer in the way. The
  condition is stale.' : successor != null ? 'OLM resolves nothing in ' + ns(object) + ' until the upgrade to ' + name(successor) + ' has
  finished.' : 'OLM cannot work out what to install in ' + ns(object) + ', so no operator there is installed or upgraded.' }}
explanation: >-
  OLM resolves all Subscriptions of a namespace together, against every catalog that the namespace can see. If one cannot be
  satisfied, all of them stop and show the same message. Operators that are already installed keep running.
remedy: >-
  {{ isStale ? 'OLM clears the condition when it next resolves the namespace. If it stays, restart the catalog operator.' : successor !=
  null ? 'Let that upgrade finish, or correct what holds it up. Do not delete the old CSV.' : 'Correct or delete the Subscription, CSV or
  catalog that the message names.' }}
commands:
  - run: oc get subscriptions.operators.coreos.com,csv -n {{ ns(object) }}
    note: List the Subscriptions and CSVs of the namespace
warning: "{{ isStale || successor != null ? '' : 'Deleting a CSV stops its operator. Its CRDs and resources stay.' }}"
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
    - name: it has only just failed
      objects:
        Subscription kv/cache:
          status: {conditions: [{type: ResolutionFailed, status: "True", lastTransitionTime: now-1m, message: constraints not satisfiable}]}
      severity: info
    - name: an upgrade is under way
      objects:
        Subscription kv/cache:
          status:
            conditions:
              - type: ResolutionFailed
                status: "True"
                message: clusterserviceversion kv.v1 exists and is not referenced by a subscription
        ClusterServiceVersion kv/kv.v1: {status: {phase: Replacing}}
        ClusterServiceVersion kv/kv.v2: {spec: {replaces: kv.v1}, status: {phase: Pending}}
      severity: info
      says: [until the upgrade to kv.v2]
    - name: the CSV that it names is gone
      objects:
        Subscription kv/cache:
          status:
            conditions:
              - type: ResolutionFailed
                status: "True"
                message: clusterserviceversion kv.v1 exists and is not referenced by a subscription
      severity: info
      says: [is stale]
  silent:
    - name: an event from before the catalog was ready
      objects:
        Subscription kv/cache: null
        InstallPlan kv/install-1: {metadata: {creationTimestamp: now-1m}}
        Event default/failed: {type: Warning, reason: ResolutionFailed, lastTimestamp: now-2m, involvedObject: {kind: Namespace, name: kv}}
    - name: resolved since
      objects:
        Subscription kv/cache: {status: {conditions: [{type: ResolutionFailed, status: "False"}]}}
