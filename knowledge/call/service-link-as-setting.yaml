id: call.service-link-as-setting
title: A program takes a variable that Kubernetes sets for a Service as its own setting
severity: error
confidence: likely
tags: [generic]
is: configuration
supersedes: [generic.crash-loop]

for: cluster
logs:
  link: {pattern: 'tcp://(?<ip>\d+\.\d+\.\d+\.\d+):\d+'}
each: hits(link).filter(l, l.writer != null && !ready(l.writer))
let:
  pod: item.writer
  service: ifCollected(list('Service', ns(pod))).find(s, s.spec.clusterIP == item.ip)
when:
  - item.matches(r'(?i)pars|invalid|convert|NumberFormat|not a valid|integer|too many colons|bad port|BAD_PORT')
  - service != null
  - pod.spec.enableServiceLinks != false
subjects: [workload(pod), pod, service]
cite: [item, service.spec.clusterIP, pod.spec.enableServiceLinks]

summary: >-
  {{ workload(pod) }} cannot parse the address of {{ service }}, which it finds where it expects a number or a host. Kubernetes puts that
  value in a variable named after the Service, with the ending _PORT.
explanation: >-
  Each pod gets variables for every Service of its namespace. For a Service called cache, CACHE_PORT is tcp://ADDRESS:PORT. A
  program that reads a variable of that name as its own port fails, from the first time that it starts after the Service exists.
remedy: Set enableServiceLinks to false in the pod template, or set the variable yourself.
commands:
  - run: >-
      oc patch {{ cli(workload(pod)) }} --type=merge -p '{"spec": {"template": {"spec": {"enableServiceLinks": false} } } }'
    when: workload(pod).kind in ['Deployment', 'StatefulSet', 'DaemonSet']
    note: Leave those variables out. This replaces the pods
verify:
  run: oc get {{ cli(workload(pod)) }}
  expect: Its pods are ready.
  within: 5m

tests:
  base:
    objects:
      Service shop/cache: {spec: {clusterIP: 172.30.0.9}}
      Pod shop/web: {status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
    logs:
      shop/web/web: "ValueError: invalid literal for int() with base 10: 'tcp://172.30.0.9:6379'"
  fires:
    - {name: it expects a number, subject: Pod shop/web, says: [Service shop/cache]}
  silent:
    - name: it uses the address as one
      logs: {shop/web/web: "connecting to tcp://172.30.0.9:6379"}
    - name: the address is no Service's
      objects: {Service shop/cache: null}
    - name: the variables are off
      objects:
        Pod shop/web: {spec: {enableServiceLinks: false}}
