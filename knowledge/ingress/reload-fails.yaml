id: ingress.reload-fails
title: HAProxy cannot load the routers' configuration
severity: error
confidence: proven
is: ingress
supersedes: [generic.crash-loop, generic.pod-unready, ingress.routers-down]

for: Pod
logs:
  failed: {pattern: 'error reloading router', namespace: openshift-ingress}
  reason: {pattern: '\[ALERT\].*(parsing \[|cannot bind socket|unable to load|Proxy )', namespace: openshift-ingress}
  reloaded: {pattern: 'router reloaded', namespace: openshift-ingress}
let:
  failure: ifCollected(hits(failed, object))[0]
  reasons: ifCollected(hits(reason, object))
  alerts: ifCollected(alerts('HAProxyReloadFail')).filter(a, a.labels.pod == name(object))
  # HAProxy's backends are named after their route.
  named: capture(reasons + [failure], r'(?:be_\w+:|/certs/)(?<namespace>[a-z0-9-]+):(?<name>[a-z0-9-]+)')
  route: ref('Route', named.namespace, named.name)
  isPortTaken: reasons.contains('Address already in use')
when:
  - ns(object) == 'openshift-ingress' && !finished(object)
  - "failure == null || !hits(reloaded, object).exists(l, time(l) > time(failure))"
  - within(failure, '1h') || size(alerts) > 0
adjust:
  - {when: failure == null, confidence: likely}
subjects:
  - workload(object)
  - object
  - route
  - ref('IngressController', 'openshift-ingress-operator', label(object, 'ingresscontroller.operator.openshift.io/deployment-ingresscontroller'))
echoes: [HAProxy]
cite: [reasons.take(1), failure, alerts]

summary: >-
  HAProxy fails to reload in {{ workload(object) }}, so no change to any route or endpoint takes effect.
  {{ isPortTaken ? 'Another process on the node holds its port.' : route == null ? '' : 'Its error points at ' + route + '.' }}
explanation: >-
  The router writes all routes into one HAProxy configuration. One route with an annotation or certificate that HAProxy
  cannot parse spoils the whole file, as does a port that another process holds. A running router keeps its old
  configuration, and a restarted one serves nothing.
remedy: >-
  {{ isPortTaken ? 'Find the process that holds the port, and stop it or move it to other nodes.' : "Correct or delete the route that HAProxy's error names." }}
  Do not restart the routers before that.
commands:
  - run: oc debug node/{{ object.spec.nodeName }} -- chroot /host ss -lntp
    when: isPortTaken
    note: See which process holds the port
  - run: oc exec {{ cli(object) }} -c router -- haproxy -c -f /var/lib/haproxy/conf/haproxy.config
    when: "!isPortTaken"
    note: Have HAProxy check its configuration
  - run: oc edit {{ cli(route) }}
    note: Correct the route that the error names
verify:
  run: oc logs {{ cli(object) }} -c router --tail=5
  expect: The log says `router reloaded`.
  within: 2m
references:
  - {title: The ingress operator, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/networking_operators/index#configuring-ingress"}

tests:
  base:
    objects:
      Pod openshift-ingress/router-default-a: {status: {phase: Running}}
  fires:
    - name: one route spoils the file
      logs:
        openshift-ingress/router-default-a/router: |
          error reloading router: exit status 1
          [ALERT] (41) : parsing [/var/lib/haproxy/conf/haproxy.config:212] : error in backend 'be_http:shop:web'
      says: [Route shop/web]
    - name: only the alert was collected
      partial: true
      alerts: [{alertname: HAProxyReloadFail, pod: router-default-a}]
      confidence: likely
    - name: its port is taken
      logs:
        openshift-ingress/router-default-a/router: |
          error reloading router: exit status 1
          [ALERT] (13) : Starting frontend public: cannot bind socket (Address already in use) [0.0.0.0:80]
      says: [holds its port]
  silent:
    - name: a later reload worked
      logs:
        openshift-ingress/router-default-a/router: |
          now-9m error reloading router: exit status 1
          now-8m "msg"="router reloaded"
    - name: the pod has been evicted
      objects:
        Pod openshift-ingress/router-default-a: {status: {phase: Failed}}
      logs:
        openshift-ingress/router-default-a/router: |
          error reloading router: exit status 1
          [ALERT] (41) : parsing [/var/lib/haproxy/conf/haproxy.config:212] : error in backend 'be_http:shop:web'
    - name: it failed yesterday
      logs:
        openshift-ingress/router-default-a/router: |
          now-1d error reloading router: exit status 1
          [ALERT] (41) : parsing [/var/lib/haproxy/conf/haproxy.config:212] : error in backend 'be_http:shop:web'
