id: ingress.domain-leads-to-api
title: Requests for routes reach the control plane instead of the routers
severity: error
confidence: likely
is: ingress
tags: [dns]

for: cluster
let:
  controller: defaultIngressController()
  mismatch: >-
    r'certificate is valid for (?:api\.|api-int\.|kubernetes,)[^\n]*?not ((?:oauth-openshift|console-openshift-console|canary-openshift-ingress-canary)\.[\w.-]+\w)'
  complaints: >-
    list('ClusterOperator').filter(o, name(o) in ['authentication', 'console', 'ingress']).flatMap(o, failing(o))
    .filter(c, c.matches(mismatch) && !c.contains('could not validate route hostname'))
when:
  - size(complaints) > 0
adjust:
  - {when: "complaints.all(c, within(c, '5m'))", severity: info}
subjects: [controller, "ref('Ingress.config.openshift.io', 'cluster')"]
echoes: ['certificate is valid for (api\.|api-int\.|kubernetes,)', CanaryChecksRepetitiveFailures, replicas available for console]
cite: [complaints]

summary: >-
  A request for {{ capture(complaints, mismatch) }} is answered with a certificate of the API, so the load balancer or DNS
  sends it to the control plane and not to a router.
explanation: >-
  The routers serve port 443, the API servers 6443 and the machine config servers 22623. When one load balancer fronts
  all three, a wrong backend or port for 443 hands route traffic to one of the other two.
remedy: Point the wildcard record at the ingress load balancer, and its ports 80 and 443 at the same ports of the nodes that run routers.
commands:
  - run: oc get pods -n openshift-ingress -o wide
    note: See which nodes run routers
  - run: curl -kv {{ 'https://' + capture(complaints, mismatch) }}
    note: See which certificate answers for the route
verify:
  run: oc get clusteroperator ingress authentication console
  expect: All three are available, and none is degraded.
  within: 10m
references:
  - {title: The OAuth route answers with the certificate of api-int, url: "https://github.com/okd-project/okd/issues/1090"}

tests:
  fires:
    - name: the internal API's certificate
      objects:
        ClusterOperator authentication:
          status: {conditions: [{type: Available, status: "False", message: "x509: certificate is valid for api-int.lab.test, not oauth-openshift.apps.lab.test"}]}
      says: [A request for oauth-openshift.apps.lab.test]
    - name: seen for only two minutes
      objects:
        ClusterOperator authentication:
          status:
            conditions:
              - type: Available
                status: "False"
                message: "x509: certificate is valid for api-int.lab.test, not oauth-openshift.apps.lab.test"
                lastTransitionTime: now-2m
      severity: info
  silent:
    - name: the routers' own certificate is too narrow
      objects:
        ClusterOperator authentication:
          status: {conditions: [{type: Available, status: "False", message: "x509: certificate is valid for *.lab.test, not oauth-openshift.apps.lab.test"}]}
