id: auth.console-unavailable
title: The web console is unavailable
severity: error
confidence: possible
is: auth

for: ClusterOperator
let:
  down: condition(object, 'Available')
  console: ref('Deployment', 'openshift-console', 'console')
when:
  - name(object) == 'console' && isFalse(object, 'Available')
  - down.contains(['RouteHealth', 'for console deployment'])
adjust:
  - {when: "within(down, '10m') && (installing() || updating())", severity: info}
subjects: [object, "ref('Console.operator.openshift.io', 'cluster')"]
cite: [down, "errors(console, '30m').take(2)"]
since: down

summary: "The web console is down: {{ down.contains('for console deployment') ? 'none of its pods is ready' : 'its route does not answer' }}."
explanation: >-
  The console's pods become ready only once they reach the OAuth server through its route, and the operator tests the
  console's own route as well. So the console fails whenever ingress or authentication does. When it fails alone, suspect
  a custom host name or certificate.
remedy: Fix ingress and authentication first. If they are well, read the console's log and check its entry in the cluster's componentRoutes.
commands:
  - run: oc get clusteroperator ingress authentication
    note: Check the operators that the console needs
  - run: oc logs {{ cli(console) }}
    note: Read the console's log
verify:
  run: oc get clusteroperator console
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - {title: Custom routes of the console and the OAuth server, url: "https://github.com/openshift/enhancements/blob/master/enhancements/ingress/custom-route-configuration.md"}

tests:
  fires:
    - name: the route fails
      objects:
        ClusterOperator console: {status: {conditions: [{type: Available, status: "False", message: "RouteHealthAvailable: console route is not admitted"}]}}
      says: [route does not answer]
    - name: a few minutes into an update
      objects:
        ClusterOperator console:
          status:
            conditions:
              - type: Available
                status: "False"
                message: "RouteHealthAvailable: console route is not admitted"
                lastTransitionTime: now-5m
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
  silent:
    - name: removed on purpose
      objects:
        ClusterOperator console: {status: {conditions: [{type: Available, status: "True", reason: Removed}]}}
    - name: the console is available again
      objects:
        ClusterOperator console:
          status: {conditions: [{type: Available, status: "True", message: "RouteHealthAvailable: console route is not admitted"}]}
    - name: only the downloads page is down
      objects:
        ClusterOperator console:
          status: {conditions: [{type: Available, status: "False", message: "DownloadsDeploymentAvailable: 0 replicas available"}]}
