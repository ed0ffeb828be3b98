id: traffic.route-backend-wrong
title: A route names a Service, port or Gateway that does not exist
severity: error
confidence: proven
tags: [generic]
is: configuration

for: cluster
each: networkProblems(['backend-missing', 'backend-port', 'parent-missing'])
let:
  ports: item.offered.map(p, first(p.name, 'one with no name') + ' (' + string(p.port) + ' to ' + string(first(p.targetPort, p.port)) + ')')
  # A workload of that name runs without a Service, so the Service is what is missing.
  isDeleted: item.fault == 'backend-missing' && item.peer != null && item.suggestion == null
adjust:
  - {when: "within(item.culprit, '1m')", severity: info}
subjects: ["isDeleted ? item.service : null", item.culprit, item.service, item.peer]
affects: [item.callers, item.further]
cite: [item.wanted, item.offered, failingLines(item)]

summary: >-
  {{ item.culprit }}
  {{ item.fault == 'backend-port' ? 'asks for port ' + string(item.wanted) + ' of ' + string(item.service) + ', which has only ' + join(ports, ', ')
  : item.fault == 'parent-missing' ? 'names ' + string(item.peer) + ', which does not exist'
  : 'sends traffic to ' + string(item.service) + ', which does not exist' }}.
  {{ isDeleted ? string(item.peer) + ' runs, but no Service selects its pods.'
  : item.fault != 'backend-port' && item.suggestion != null ? 'The nearest name is ' + item.suggestion + '.' : '' }}
explanation: >-
  The API server accepts a route whatever it names, and a router admits it. Requests then get 503 or 404. The port of an
  OpenShift Route is the name of a Service port, or the number on the pods. That of an Ingress or a Gateway route is the
  Service's own.
remedy: >-
  {{ item.suggestion != null ? 'Change ' + string(item.wanted) + ' to ' + item.suggestion + ' in the route.' : 'Create what the route names, or correct the route.' }}
commands:
  - run: oc patch {{ cli(item.culprit) }} --type=json -p {{ item.patch }}
    note: Point the route at what exists
verify: {expect: A request to the route's host reaches the application., within: 2m}
references:
  - {title: Debug Services, url: "https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/"}

tests:
  base:
    objects:
      Service shop/db: {spec: {clusterIP: 172.30.0.9, selector: {app: db}, ports: [{name: sql, port: 5432}]}}
      Pod shop/db:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: db, ports: [{containerPort: 5432}]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      Route shop/db: {spec: {to: {name: db}, port: {targetPort: sql}}}
  fires:
    - name: a slip in the Service's name
      objects:
        Route shop/db: {spec: {to: {name: db2}}}
      subject: Route shop/db
      says: [Service shop/db2, The nearest name is db]
    - name: a port that the Service lacks
      objects:
        Route shop/db: {spec: {port: {targetPort: 8443-tcp}}}
      says: [8443-tcp, only sql (5432 to 5432)]
    - name: an Ingress with the wrong number
      objects:
        Ingress.networking.k8s.io shop/db: {spec: {rules: [{http: {paths: [{pathType: ImplementationSpecific, backend: {service: {name: db, port: {number: 80}}}}]}}]}}
      says: [port 80, Change 80 to 5432]
    - name: a Gateway that does not exist
      objects:
        Gateway.gateway.networking.k8s.io shop/public: {}
        HTTPRoute.gateway.networking.k8s.io shop/db: {spec: {parentRefs: [{name: pubilc}], rules: [{backendRefs: [{name: db, port: 5432}]}]}}
      says: [Gateway shop/pubilc, The nearest name is public]
    - name: just created, with its Service still to come
      objects:
        Route shop/db: {metadata: {creationTimestamp: now-10s}, spec: {to: {name: cache}}}
      severity: info
  silent:
    - name: the port by its name
    - name: the port by its number
      objects:
        Route shop/db: {spec: {port: {targetPort: 5432}}}
