id: workload.dependency-down
title: An application crashes because a Service that it calls has no ready pod
severity: warning
confidence: likely
is: workload-short
causes: [job-failed, drain-blocked]
supersedes: [generic.crash-loop]

for: Pod
each: containers(object).filter(c, c.restartCount > 0 && !c.ready)
let:
  call: >-
    [first(lastWords(object, item.name), null), first(lastLine(object, item.name), null), item.lastState.terminated.message]
    .find(l, l.matches(r'(?i)connection refused|ECONNREFUSED|no route to host|time(d )?out|could not connect|cannot connect'))
  named: >-
    captureAll(call, r'(?<name>[\w-]+)\.(?<ns>[\w-]+)\.svc').map(h, ref('Service', h.ns, h.name))
    + captureAll(call, r'[\s/@"]([a-z][\w-]*):\d').map(host, ref('Service', ns(object), host))
  addresses: captureAll(call, r'\d+(?:\.\d+){3}')
  service: (named + list('Service', ns(object)).filter(s, s.spec.clusterIP in addresses)).find(s, s.spec.selector != null)
  backends: pods(service)
when:
  - "!finished(object) && !isManaged(object) && object.metadata.deletionTimestamp == null"
  - item.state.waiting.reason == 'CrashLoopBackOff' || item.restartCount >= 3
  - call != null && service != null
  - "!backends.exists(p, ready(p) || p == object)"
subjects: [workload(object), object, service]
cite: [call, service.spec.selector]

summary: >-
  Container {{ item.name }} of {{ workload(object) }} keeps exiting because it cannot reach {{ service }},
  {{ size(backends) == 0 ? 'whose selector matches no pod' : 'which has no ready pod' }}.
explanation: >-
  A Service with no ready pod refuses or drops every connection. Many applications exit when their database or queue does
  not answer at start, and recover by themselves once it does.
remedy: >-
  {{ size(backends) == 0 ? "Start the workload behind the Service, or correct the Service's selector." : 'Get the pods behind the Service ready.' }}
commands:
  - oc describe {{ cli(service) }}
  - oc describe {{ cli(backends[0]) }}
references:
  - {title: Investigating pod issues, url: "https://docs.openshift.com/container-platform/4.17/support/troubleshooting/investigating-pod-issues.html"}

tests:
  base:
    objects:
      Service shop/db: {spec: {clusterIP: 172.30.0.9, selector: {app: db}}}
      Pod shop/db-0: {metadata: {labels: {app: db}}, status: {phase: Pending, conditions: [{type: Ready, status: "False"}]}}
      Pod shop/web:
        status: {phase: Running, containerStatuses: [{name: web, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web/web/previous: "dial tcp 172.30.0.9:3306: connect: connection refused"
  fires:
    - {name: called by its address, subject: Pod shop/web, says: ["Service shop/db, which has no ready pod"]}
    - name: called by its name, with nothing behind it
      objects: {Pod shop/db-0: null}
      logs:
        shop/web/web/previous: "fatal: could not connect to db:3306"
      says: [matches no pod]
  silent:
    - name: the database is ready
      objects:
        Pod shop/db-0: {status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    - name: another address that starts the same
      logs:
        shop/web/web/previous: "dial tcp 172.30.0.91:3306: connect: connection refused"
