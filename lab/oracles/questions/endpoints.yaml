id: lab.endpoints
title: The endpoints of a Service
severity: info
confidence: proven
is: advice
for: Service
when: ["object.spec.selector != null"]
group: object
subjects: [object]
cite: [object.metadata.name]
summary: >-
  {{ name(object) }}: {{ join(endpointsOf(object).map(e, name(e.pod) + (ready(e.pod) ? ' ready' : ' unready') + ' ' + join(e.ports.sortBy(p, p), ' ')), '; ') }}
explanation: The lab holds this answer against that of the real control plane.
remedy: None.

tests:
  base:
    objects:
      Service shop/web: {spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}}
      Pod shop/web-1:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]}
        status: {phase: Running, podIP: 10.128.0.2, conditions: [{type: Ready, status: "True"}]}
  fires:
    - {name: a named port, says: ["web: web-1 ready 8080"]}
    - name: only an init container has the port
      objects:
        Pod shop/web-1:
          spec: {containers: [{name: app}], initContainers: [{name: setup, ports: [{name: http, containerPort: 8080}]}]}
        Service shop/web: {spec: {ports: [{name: a, port: 80, targetPort: http}, {name: b, port: 9090}]}}
      says: ["web: web-1 ready 9090"]
    - name: a sidecar has the port
      objects:
        Pod shop/web-1:
          spec:
            containers: [{name: app}]
            initContainers: [{name: proxy, restartPolicy: Always, ports: [{name: http, containerPort: 8080}]}]
      says: ["web: web-1 ready 8080"]
  silent:
    - {name: it has no selector, objects: {Service shop/web: {spec: {selector: null}}}}
