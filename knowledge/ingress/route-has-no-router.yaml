id: ingress.route-has-no-router
title: No router has taken up a route
severity: warning
confidence: likely
is: configuration

for: cluster
let:
  controllers: list('IngressController', 'openshift-ingress-operator')
  routes: list('Route').filter(r, size(first(r.status.ingress, [])) == 0 && !within(r, '10m'))
  left: >-
    routes.filter(r, !controllers.exists(c, (c.spec.routeSelector == null || selects(c.spec.routeSelector, r))
    && (c.spec.namespaceSelector == null || selects(c.spec.namespaceSelector, get('Namespace', ns(r))))))
  vital: left.filter(r, ns(r) in ['openshift-authentication', 'openshift-console', 'openshift-ingress-canary'])
  standard: controllers.find(c, name(c) == 'default')
when:
  - size(controllers) > 0 && controllers.all(c, c.spec.routeSelector != null || c.spec.namespaceSelector != null)
  - size(left) > 0
adjust:
  - {when: size(vital) > 0, severity: error, confidence: proven}
subjects: ["size(vital) > 0 ? standard : null", "(vital + left).take(6)"]
echoes: ['route is not admitted|RouteNotAdmitted|Route not admitted|no ingress for host']
cite: [standard.spec.routeSelector, standard.spec.namespaceSelector, "(vital + left).map(r, r.spec.host)"]

summary: >-
  No ingress controller's selectors take {{ plural(left, 'route') }} ({{ brief(distinct(vital + left)) }}), so nothing serves
  {{ size(left) == 1 ? 'it' : 'them' }}.
explanation: >-
  With sharding, a router serves only the routes that its routeSelector and namespaceSelector take, and says nothing of the
  rest. The routes for login, the console and the canary carry no shard's label, so the default controller must keep them.
remedy: Label the routes or their namespaces for a shard. On the default controller, exclude the other shards with NotIn rather than naming what it serves.
commands:
  - run: oc edit {{ cli(standard) }}
    note: Change the default controller's selectors
verify:
  run: oc get {{ cli(left[0]) }} -o jsonpath='{.status.ingress[*].routerName}'
  expect: It prints the name of a router.
  within: 5m
references:
  - {title: The ingress operator, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/networking_operators/index#configuring-ingress"}

tests:
  base:
    objects:
      IngressController openshift-ingress-operator/default: {spec: {routeSelector: {matchLabels: {shard: public}}}}
      Route openshift-console/console: {spec: {host: console.apps.example.com}, status: {ingress: []}}
  fires:
    - {name: the default controller was sharded, subject: IngressController openshift-ingress-operator/default, severity: error, confidence: proven}
  silent:
    - name: a shard takes it, and its routers are not up yet
      objects:
        Route openshift-console/console: {metadata: {labels: {shard: public}}}
    - name: the controllers were not gathered
      objects:
        IngressController openshift-ingress-operator/default: null
