id: ingress.canary-fails
title: The ingress operator cannot reach its own test route
severity: error
confidence: possible
is: ingress

for: [IngressController, ClusterOperator]
logs:
  attempt: {pattern: 'error performing canary route check', namespace: openshift-ingress-operator}
let:
  check: failing(object).find(c, c.contains('Canary route checks for the default ingress controller are failing'))
  controller: defaultIngressController()
when:
  - check != null
unless:
  - isFalse(controller, 'DeploymentAvailable')
adjust:
  - {when: "within(check, '10m') && (installing() || updating())", severity: info}
group: "'canary'"
subjects: [controller, "ref('ClusterOperator', 'ingress')"]
cite: ["hits(attempt).filter(l, within(l, '30m')).take(1)", check]
since: check

summary: >-
  Requests to the canary route do not get through, although the routers run. The fault probably lies on the way to them,
  in the load balancer, a firewall or DNS.
explanation: >-
  Each minute the operator calls a test route by its public name, as a user would. A timeout, refusal or EOF usually means
  that the load balancer does not point at the nodes where the routers now run, or that ports 80 and 443 are filtered. The
  balancer must pass TLS through. Login and the console use the same path.
versions: 4.7 and later.
remedy: Call the route from the operator's pod, and compare the load balancer's backends with the routers' nodes.
commands:
  - run: >-
      oc exec -n openshift-ingress-operator deploy/ingress-operator -c ingress-operator -- curl -kv {{
      'https://canary-openshift-ingress-canary.' + controller.status.domain }}
    note: Call the canary route from the operator's pod
  - run: oc get pods -n openshift-ingress -o wide
    note: See which nodes run routers
verify:
  run: oc get clusteroperator ingress
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - {title: The ingress operator fails with CanaryChecksRepetitiveFailures, url: "https://access.redhat.com/solutions/5891131"}

tests:
  base:
    objects:
      IngressController openshift-ingress-operator/default:
        status: {conditions: [{type: Degraded, status: "True", message: Canary route checks for the default ingress controller are failing}]}
    logs:
      openshift-ingress-operator/ingress-operator-x/ingress-operator: 'error performing canary route check {"error": "connect: no route to host"}'
  fires:
    - {name: the log has the error, says: [no route to host]}
    - name: a few minutes into an update
      objects:
        IngressController openshift-ingress-operator/default:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: Canary route checks for the default ingress controller are failing
                lastTransitionTime: now-5m
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
  silent:
    - name: one failed check
      objects:
        IngressController openshift-ingress-operator/default: {status: {conditions: [{type: Degraded, status: "False"}]}}
    - name: the routers themselves are down
      objects:
        IngressController openshift-ingress-operator/default:
          status:
            conditions:
              - {type: DeploymentAvailable, status: "False"}
              - {type: Degraded, status: "True", message: Canary route checks for the default ingress controller are failing}
