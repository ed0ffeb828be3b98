id: auth.well-known-not-ready
title: Not every API server publishes the OAuth endpoints
severity: error
confidence: possible
is: auth

for: ClusterOperator
let:
  waiting: failing(object).find(c, c.contains(['kube-apiserver oauth endpoint', 'kube-apiservers, got']))
  servers: ifCollected(list('Pod', 'openshift-kube-apiserver')).filter(p, name(p).matches(r'^kube-apiserver-') && !name(p).contains('-guard-') && ready(p) == false)
when:
  - waiting != null
unless:
  - waiting.contains('EndpointAccessibleController')
adjust:
  - {when: "within(waiting, '45m')", severity: info}
subjects: [object, "ref('Authentication.operator.openshift.io', 'cluster')", servers]
cite: [waiting, "ref('ClusterOperator', 'kube-apiserver').status.conditions.filter(c, c.type == 'Progressing' && c.status == 'True')"]
since: waiting

summary: >-
  Authentication is waiting for every kube-apiserver to serve the OAuth discovery document, and at least one is missing or behind.
  {{ size(servers) > 0 ? 'Not ready: ' + brief(servers) + '.' : '' }}
explanation: >-
  Clients find the OAuth server through /.well-known/oauth-authorization-server on the API. That is served once a
  kube-apiserver revision that includes it has reached every control-plane node. A wait is normal during a rollout; a long
  one means that the rollout is stuck or a node is down.
remedy: Repair the control-plane node, or the kube-apiserver rollout.
commands:
  - run: oc get clusteroperator kube-apiserver
    note: See whether the API servers are still rolling out
  - run: oc get pods -n openshift-kube-apiserver -l apiserver=true -L revision -o wide
    note: List the API servers and their revisions
verify:
  run: oc get clusteroperator authentication
  expect: AVAILABLE is True, and PROGRESSING and DEGRADED are False.
  within: 30m

tests:
  base:
    objects:
      ClusterOperator authentication:
        status: {conditions: [{type: Available, status: "False", message: "need at least 3 kube-apiservers, got 2"}]}
  fires:
    - name: an API server is missing
      says: [got 2]
    - name: the API server that is down is named
      objects:
        Pod openshift-kube-apiserver/kube-apiserver-master-1:
          status: {phase: Running, conditions: [{type: Ready, status: "False"}]}
      says: ["Not ready: kube-apiserver-master-1"]
    - name: within the time that a rollout takes
      objects:
        ClusterOperator authentication:
          status:
            conditions:
              - {type: Available, status: "False", message: "need at least 3 kube-apiservers, got 2", lastTransitionTime: now-20m}
      severity: info
  silent:
    - name: only progressing
      objects:
        ClusterOperator authentication:
          status: {conditions: [{type: Progressing, status: "True", message: "need at least 3 kube-apiservers, got 2"}]}
    - name: the OAuth server itself does not answer
      objects:
        ClusterOperator authentication:
          status:
            conditions:
              - type: Available
                status: "False"
                message: "OAuthServerRouteEndpointAccessibleControllerAvailable: EOF. need at least 3 kube-apiservers, got 2"
