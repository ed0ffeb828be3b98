id: auth.oauth-server-unreachable
title: The OAuth server cannot be reached, so nobody can log in
severity: error
confidence: possible
is: auth

for: ClusterOperator
let:
  down: condition(object, 'Available')
  servers: ref('Deployment', 'openshift-authentication', 'oauth-openshift')
  isRouteOnly: "!down.contains(['OAuthServerService', 'OAuthServerDeployment', 'OAuthServiceCheck', 'OAuthServiceEndpointsCheck'])"
when:
  - name(object) == 'authentication' && isFalse(object, 'Available')
  - down.contains(['EndpointAccessibleController', 'OAuthServerDeploymentAvailable', 'ReadyIngressNodes'])
adjust:
  - {when: "within(down, '10m') && (installing() || updating())", severity: info}
subjects: [object, "ref('Authentication.operator.openshift.io', 'cluster')"]
cite: [down, "condition(object, 'Degraded')", "isRouteOnly ? null : errors(servers, '30m').take(2)"]
since: down

summary: >-
  The OAuth server does not answer {{ isRouteOnly ? 'through its route, which points at ingress, DNS or the load balancer'
  : 'on its Service, which points at its pods or the pod network' }}. New logins fail.
explanation: >-
  The authentication operator tests the OAuth server three ways: by its route, its Service and its pods' addresses. Which of
  them fail tells where the fault is, and it is seldom in authentication itself. Existing tokens and kubeconfigs with client
  certificates keep working.
remedy: "{{ isRouteOnly ? 'Check the routers and the load balancer in front of them.' : 'Check the OAuth pods, and the network between the control-plane nodes.' }}"
commands:
  - run: oc get clusteroperator ingress dns network
    note: Check the operators that carry its traffic
  - run: oc get pods -n openshift-authentication -o wide
    note: List the OAuth pods
verify:
  run: oc get clusteroperator authentication
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - {title: The authentication operator cannot reach its route, url: "https://access.redhat.com/solutions/4985361", when: "isRouteOnly"}
  - {title: The chain of conditions when no router admits the OAuth route, url: "https://github.com/red-hat-storage/ocs-ci/issues/6297"}

tests:
  fires:
    - name: only the route fails
      objects:
        ClusterOperator authentication:
          status: {conditions: [{type: Available, status: "False", message: "OAuthServerRouteEndpointAccessibleControllerAvailable: EOF"}]}
      says: [through its route]
    - name: a few minutes into an update
      objects:
        ClusterOperator authentication:
          status:
            conditions:
              - type: Available
                status: "False"
                message: "OAuthServerRouteEndpointAccessibleControllerAvailable: EOF"
                lastTransitionTime: now-5m
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
  silent:
    - name: a rollout
      objects:
        ClusterOperator authentication:
          status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: OAuthServerDeployment_PodsUpdating}]}
    - name: available again
      objects:
        ClusterOperator authentication:
          status:
            conditions: [{type: Available, status: "True", message: "OAuthServerRouteEndpointAccessibleControllerAvailable: EOF"}]
    - name: it is the OAuth API server that is down
      objects:
        ClusterOperator authentication:
          status: {conditions: [{type: Available, status: "False", message: "APIServicesAvailable: EOF"}]}
