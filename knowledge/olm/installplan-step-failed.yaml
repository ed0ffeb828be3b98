id: olm.installplan-step-failed
title: An operator's InstallPlan has failed
severity: error
confidence: proven
tags: [generic]
is: install-failing

for: InstallPlan
let:
  subscriptions: list('Subscription', ns(object)).filter(s, first(s.status.installPlanRef, s.status.installplan).name == name(object))
  csvs: list('ClusterServiceVersion', ns(object)).filter(c, name(c) in object.spec.clusterServiceVersionNames)
  # Old plans linger. One counts while a Subscription names it, or while it is the last word on an unfinished CSV.
  current: >-
    size(subscriptions) > 0 || csvs.exists(c, !ready(c) && c.status.phase != 'Replacing'
    && !list('InstallPlan', ns(object)).exists(p, time(p) > time(object) && name(c) in p.spec.clusterServiceVersionNames))
  failure: condition(object, 'Installed')
  error: first(failure.message, object.status.message, failure.reason, object.status.phase)
  unapplied: object.status.plan.filter(s, s.status in ['Unknown', 'NotPresent'])
  allRun: size(csvs) == size(object.spec.clusterServiceVersionNames) && csvs.all(c, ready(c))
when:
  - object.status.phase == 'Failed'
  - current
adjust:
  - {when: allRun, severity: warning}
  # The plan only met a fault of something else.
  - {when: "failure.reason == 'InstallCheckFailed' || error.contains(['webhook', 'etcdserver', 'connection refused', 'unable to handle the request'])", confidence: likely}
affects: [subscriptions, csvs]
cite: [error, "size(object.status.plan) == 0 ? object.status.bundleLookups.map(b, b.path) : null"]
since: failure

summary: >-
  {{ brief(object.spec.clusterServiceVersionNames) }} {{ allRun ? 'runs, but is not fully installed' : 'cannot be installed' }} in
  {{ ns(object) }}: InstallPlan {{ name(object) }} failed{{ size(unapplied) == 0 ? ''
  : ', with ' + size(unapplied) + ' of ' + plural(object.status.plan, 'step') + ' not applied' }}.
explanation: >-
  OLM applies a bundle's objects one by one, the CSV first. When a step still fails after about a minute, the plan is marked Failed
  and is never run again, even if the error was a passing one. The new CSV then waits for objects that will not come.
remedy: >-
  {{ error.contains(['is invalid', 'Invalid value']) ? 'Correct the bundle' : 'Clear the cause of the error' }}, then reinstall, since a
  failed plan is never retried: save the Subscription, delete it with its old and new CSVs and the plan, and create it again.
commands:
  - >-
    oc get subscriptions.operators.coreos.com {{ subscriptions.map(s, name(s)) }} -n {{ ns(object) }} -o yaml > subscription.yaml # go on
    only once the cause is cleared
  - oc delete subscriptions.operators.coreos.com {{ subscriptions.map(s, name(s)) }} -n {{ ns(object) }}
  - >-
    oc delete csv {{ distinct(subscriptions.flatMap(s, [s.status.currentCSV, s.status.installedCSV, csvs.find(c, name(c) ==
    s.status.currentCSV).spec.replaces]).filter(n, n != null)) }} -n {{ ns(object) }} --ignore-not-found
  - "oc delete {{ size(subscriptions) > 0 ? cli(object) : null }} --ignore-not-found"
  - "oc create -f {{ size(subscriptions) > 0 ? 'subscription.yaml' : null }} # first take any old startingCSV out of the file"
  - "oc get installplans -n {{ size(subscriptions) > 0 ? ns(object) : null }} # approve the new plan if it waits for that"
warning: >-
  The operator is down until it is installed again, and may then jump to the head of its channel, so check the product's
  upgrade rules first. Its CRDs and resources stay.
references:
  - title: A passing error fails a plan for good
    url: https://github.com/operator-framework/operator-lifecycle-manager/issues/2057
    when: error.contains('the object has been modified')
  - title: InstallPlan, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/crds/installplan/

tests:
  base:
    objects:
      Subscription kv/kv: {status: {installPlanRef: {name: install-2}}}
      ClusterServiceVersion kv/kv.v2: {status: {phase: Pending}}
      InstallPlan kv/install-2:
        spec: {clusterServiceVersionNames: [kv.v2]}
        status:
          phase: Failed
          plan: [{status: Created}, {status: Unknown}]
          conditions:
            - {type: Installed, status: "False", reason: InstallComponentFailed, lastTransitionTime: now-2m, message: "error creating role kv: Role is invalid"}
  fires:
    - name: a failure needs no waiting time
      says: [error creating role kv, 1 of 2 steps, Correct the bundle]
      severity: error
    - name: no Subscription names it, but its CSV is unfinished
      objects:
        Subscription kv/kv: null
    - name: the CSV succeeded but its plan did not
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Succeeded}}
      severity: warning
  silent:
    - name: an old plan that lingers
      objects:
        Subscription kv/kv: {status: {installPlanRef: {name: install-3}}}
        ClusterServiceVersion kv/kv.v2: {status: {phase: Succeeded}}
