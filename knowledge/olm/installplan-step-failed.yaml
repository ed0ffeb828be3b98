id: olm.installplan-step-failed
title: An operator's InstallPlan has failed
severity: error
confidence: proven
tags: [generic]
is: install-failing

for: InstallPlan
let:
  subscriptions: subscriptionsOf(object)
  csvs: csvsOf(object)
  failure: condition(object, 'Installed')
  error: first(failure.message, object.status.message, failure.reason, object.status.phase)
  unapplied: object.status.plan.filter(s, s.status in ['Unknown', 'NotPresent'])
  allRun: planRuns(object)
  stalled: stalledSubscriptions(object)
  refused: >-
    capture(error, r'(?<kind>[A-Z]\w+)[\w.]* \W+(?<name>[\w.:-]+)\W+ is invalid: \[?(?<field>[\w.\[\]]+)')
  # OLM copies the CSV's apiVersion into the owner reference of each role that it makes for it.
  untyped: object.status.plan.find(s, s.resource.kind == 'ClusterServiceVersion' && s.resource.version == '').resource
when:
  - object.status.phase == 'Failed'
  - isCurrentPlan(object)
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
  OLM applies an operator bundle's objects one by one, the CSV first. When a step still fails after about a minute, the plan is marked Failed
  and is never run again, even if the error was a passing one. The new CSV then waits for objects that will not come.
remedy: >-
  {{ untyped != null && error.contains('ownerReferences.apiVersion') ? 'The manifest of the CSV ' + untyped.name + " has no apiVersion. Have the
  operator's vendor add `apiVersion: operators.coreos.com/v1alpha1` to it, and publish the operator and its catalog again."
  : refused == null ? 'Correct what the quoted error names.' : 'The API server refuses the field ' + refused.field + ' of the ' +
  refused.kind + ' ' + refused.name + ", which comes with the operator. Get a version in which it is corrected, from another channel or
  from the operator's vendor." }} {{ allRun ? 'The operator runs, so reinstall it only when the missing steps matter and the cause is
  known to be gone.' : 'Then reinstall the operator, since a failed plan is never retried.' }}
commands:
  - run: oc get {{ cli(object) }} -o jsonpath='{range .status.plan[*]}{.status} {.resource.kind}/{.resource.name}{"\n"}{end}'
    when: allRun
    note: List the plan's steps. Those marked Unknown were not applied
  - {use: "reinstallOperator(stalled, csvNames(stalled), object)", when: "!allRun"}
warning: >-
  {{ allRun ? '' : "The operator is down until it is installed again, and may then jump to the head of its channel, so check the product's
  upgrade rules first. Its CRDs and resources stay." }}
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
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
            - {type: Installed, status: "False", reason: InstallComponentFailed, lastTransitionTime: now-2m, message: 'error creating role kv: Role.rbac.authorization.k8s.io "kv" is invalid: rules[0].verbs: Required value'}
  fires:
    - name: a failure needs no waiting time
      says: [error creating role kv, 1 of 2 steps, "the field rules[0].verbs of the Role kv"]
      severity: error
      explains: [olm.csv-unfinished]
    - name: no Subscription names it, but its CSV is unfinished
      objects:
        Subscription kv/kv: null
    - name: the CSV succeeded but its plan did not
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Succeeded}}
      severity: warning
    - name: the plan only met a fault of the API server
      objects:
        InstallPlan kv/install-2: {status: {conditions: [{type: Installed, status: "False", message: "etcdserver: request timed out"}]}}
      confidence: likely
    - name: the CSV's manifest has no apiVersion
      objects:
        InstallPlan kv/install-2:
          status:
            plan: [{status: Created, resource: {kind: ClusterServiceVersion, name: kv.v2, version: ""}}]
            conditions: [{type: Installed, status: "False", message: "metadata.ownerReferences.apiVersion: version must not be empty"}]
      says: [The manifest of the CSV kv.v2 has no apiVersion]
  silent:
    - name: an old plan that lingers
      objects:
        Subscription kv/kv: {status: {installPlanRef: {name: install-3}}}
        ClusterServiceVersion kv/kv.v2: {status: {phase: Succeeded}}
    - name: the plan is complete
      objects:
        InstallPlan kv/install-2: {status: {phase: Complete}}
