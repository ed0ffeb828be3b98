id: network.apps-wildcard-missing
title: Route host names do not resolve because the wildcard DNS record is missing
severity: critical
confidence: proven
is: name-resolution
tags: [dns, ingress]

for: cluster
logs:
  canary:
    pattern: 'lookup canary-openshift-ingress-canary\.\S+( on \S+)?: no such host'
    namespace: openshift-ingress-operator
  login: {pattern: 'lookup oauth-openshift\.\S+( on \S+)?: no such host', namespace: openshift-console}
let:
  controller: defaultIngressController()
  operators: list('ClusterOperator').filter(o, name(o) in ['ingress', 'authentication', 'console'])
  complaints: operators.flatMap(o, failing(o))
  signs: >-
    (complaints + hits(canary).filter(l, within(l, '10m')) + hits(login).filter(l, within(l, '10m')))
    .filter(s, !s.contains('.svc') && s.matches(r'lookup (canary-openshift|oauth-openshift|console-openshift)\S+( on \S+)?: no such host'))
  domain: capture(signs[0], r'lookup [\w-]+\.([\w.-]+)')
when:
  - size(complaints) > 0
  - size(signs) > 0
unless:
  # Where the cluster publishes the record itself, its failure to do so is the cause.
  - "!isFalse(controller, 'DNSManaged') && isFalse(controller, 'DNSReady')"
  - "!isFalse(controller, 'LoadBalancerManaged') && isFalse(controller, 'LoadBalancerReady')"
adjust:
  - {when: "installing() && complaints.all(c, within(c, '15m'))", severity: info}
  - {when: "!operators.exists(o, isFalse(o, 'Available'))", severity: error}
subjects: [controller, "ref('Ingress.config.openshift.io', 'cluster')", "ref('ClusterOperator', 'ingress')"]
echoes: ['lookup [\w-]+\.{{ domain }}', CanaryChecksRepetitiveFailures, Canary route checks, replicas available for console]
affects: ["ref('Deployment', 'openshift-console', 'console')"]
cite: [signs, "condition(controller, 'CanaryChecksSucceeding')"]

summary: >-
  Names under {{ domain }} do not resolve from inside the cluster, so routes cannot be reached, among them those for login
  and the console. The DNS server answers "no such host": it has no record for *.{{ domain }}.
explanation: >-
  Every route's host name relies on one wildcard record that points at the ingress load balancer. On user-provisioned
  infrastructure the administrator creates it, and it must be visible to the resolvers that the nodes use, not only to
  workstations. The ingress, authentication and console operators each call their own route, so all three report it.
remedy: >-
  Create *.{{ domain }}, pointing at the ingress load balancer, in the DNS that the nodes use. If it exists, check the
  nodes' resolv.conf and any forwarder in the DNS operator's configuration. The operators recover by themselves.
commands:
  - run: oc exec -n openshift-ingress-operator deploy/ingress-operator -c ingress-operator -- getent hosts {{ 'test.' + domain }}
    note: Look up a name under the wildcard from a pod
verify:
  run: oc get clusteroperator ingress authentication console
  expect: All three are available, and none is degraded.
  within: 10m
references:
  - {title: Troubleshooting DNS in OpenShift 4, url: "https://access.redhat.com/solutions/3804501"}

tests:
  base:
    objects:
      ClusterOperator authentication:
        status:
          conditions:
            - type: Available
              status: "False"
              message: 'Get "https://oauth-openshift.apps.lab.test/healthz": dial tcp: lookup oauth-openshift.apps.lab.test on 172.30.0.10:53: no such host'
  fires:
    - {name: in a condition, says: ["*.apps.lab.test"], severity: critical}
    - name: only in the log, as in older releases
      objects:
        ClusterOperator authentication: null
        ClusterOperator ingress: {status: {conditions: [{type: Degraded, status: "True", reason: IngressDegraded}]}}
      logs:
        openshift-ingress-operator/ingress-operator-x/ingress-operator: "dial tcp: lookup canary-openshift-ingress-canary.apps.lab.test on 172.30.0.10:53: no such host"
      says: ["*.apps.lab.test"]
      severity: error
    - name: the console's log shows it
      objects:
        ClusterOperator authentication:
          status: {conditions: [{type: Available, status: "False", message: The route is not available}]}
      logs:
        openshift-console/console-a/console: "dial tcp: lookup oauth-openshift.apps.lab.test on 172.30.0.10:53: no such host"
    - name: a few minutes into the install
      objects:
        ClusterOperator authentication:
          status:
            conditions:
              - type: Available
                status: "False"
                message: >-
                  Get "https://oauth-openshift.apps.lab.test/healthz": dial tcp: lookup oauth-openshift.apps.lab.test on
                  172.30.0.10:53: no such host
                lastTransitionTime: now-5m
        ClusterVersion version:
          status: {history: [{state: Partial, version: "4.17.1", startedTime: now-50m}]}
      severity: info
  silent:
    - name: there is no load balancer for it to point at
      objects:
        IngressController openshift-ingress-operator/default: {status: {conditions: [{type: LoadBalancerReady, status: "False"}]}}
    - name: the cloud refused the record
      objects:
        IngressController openshift-ingress-operator/default:
          status: {conditions: [{type: DNSManaged, status: "True"}, {type: DNSReady, status: "False"}]}
    - name: a Service's name
      objects:
        ClusterOperator authentication:
          status: {conditions: [{type: Available, status: "False", message: "lookup oauth-openshift.openshift-authentication.svc: no such host"}]}
    - name: the operators have recovered
      objects:
        ClusterOperator authentication: null
        ClusterOperator ingress:
          status: {conditions: [{type: Degraded, status: "False", reason: IngressDegraded}]}
      logs:
        openshift-ingress-operator/ingress-operator-x/ingress-operator: >-
          dial tcp: lookup canary-openshift-ingress-canary.apps.lab.test on 172.30.0.10:53: no such host
