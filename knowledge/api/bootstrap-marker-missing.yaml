id: api.bootstrap-marker-missing
title: Operators wait for an install to end, because the ConfigMap that marks its end is missing
severity: error
confidence: likely
is: configuration

for: ClusterOperator
let:
  waiting: >-
    failing(object).find(c, c.contains('APIServicesAvailable: PreconditionNotReady'))
when:
  - waiting != null
  - "!installing()"
  - get('ConfigMap', 'kube-system', 'bootstrap') == null
subjects: ["ref('ConfigMap', 'kube-system', 'bootstrap')", object]
affects: [object]
cite: [waiting]
since: waiting

summary: >-
  The ConfigMap kube-system/bootstrap does not exist, so the {{ name(object) }} operator takes the install to be unfinished and holds back its APIs.
explanation: >-
  The installer creates this ConfigMap when bootstrapping ends. Newer operators register their aggregated APIs only once it says
  so. A cluster that lost it, or never had it, runs well until an update brings those operators.
remedy: Create the ConfigMap as the installer does.
commands:
  - run: oc create configmap bootstrap -n kube-system --from-literal status=complete
    note: Only if the bootstrap machine is gone
verify:
  run: oc get {{ cli(object) }}
  expect: It is available.
  within: 10m
references:
  - {title: The APIService controller waits until bootstrap is complete, url: "https://github.com/openshift/library-go/pull/1694"}

tests:
  base:
    objects:
      ClusterOperator authentication:
        status: {conditions: [{type: Available, status: "False", message: "APIServicesAvailable: PreconditionNotReady"}]}
  fires:
    - {name: the ConfigMap is gone, subject: ConfigMap kube-system/bootstrap}
  silent:
    - name: it waits for something else
      objects:
        ConfigMap kube-system/bootstrap: {data: {status: complete}}
    - name: the install is under way
      objects:
        ClusterVersion version: {status: {history: [{state: Partial, version: 4.18.1, startedTime: now-20m}]}}
    - name: the operator is well
      objects:
        ClusterOperator authentication: {status: {conditions: [{type: Available, status: "True"}]}}
