id: call.target-does-not-answer
title: Calls to a server keep failing, though its pods are ready
severity: warning
confidence: possible
tags: [generic]
is: workload-short

for: cluster
each: networkProblems('unanswered')
let:
  own: ifCollected(errors(item.culprit, '15m'))[0]
adjust:
  - {when: size(item.callers) > 1, confidence: likely}
subjects: ["item.isSuspicion ? item.service : null", item.culprit, item.service, item.callers.take(4)]
affects: [victimsOf(item)]
cite: [failingLines(item), own, item.wanted, pointingSetting(item), item.offered]

summary: >-
  Calls to {{ item.culprit }} keep failing{{ item.calls[0].kind == 'other' ? '' : ' with "' + failureWords(item) + '"' }}. Nothing in its Service, its readiness or the network
  policies explains it. {{ whoIsAffected(item) }}
  {{ item.isSuspicion ? 'The Service forwards to targetPort ' + string(item.wanted.targetPort) + ', and the pods declare no port, so check that number first.' : '' }}
explanation: >-
  A pod without a readiness probe counts as ready whatever its program does. A refusal means that nothing listens on that port,
  or that the program listens on localhost only. A timeout means that it is overloaded or stuck, or that packets are lost on
  the way to its node.
remedy: Read the server's log, check the address and port that it listens on, and compare its CPU and memory with its limits.
commands:
  - run: oc logs {{ cli(item.culprit) }} --all-containers --tail=100
    when: item.culprit.kind != 'Service'
    note: Read the server's log
verify:
  run: oc logs {{ cli(first(item.callers[0], item.users[0])) }} --all-containers --since=2m
  expect: The log shows no failed call.
  within: 5m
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
      Pod shop/web:
        metadata: {labels: {app: web}}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    logs:
      shop/web/web: "9x dial tcp 172.30.0.9:5432: i/o timeout"
  fires:
    - {name: one client, subject: Pod shop/db, confidence: possible}
    - name: refused at a port that the pods say nothing of
      objects:
        Service shop/db: {spec: {ports: [{port: 5432, targetPort: 5433}]}}
        Pod shop/db: {spec: null}
      logs: {shop/web/web: "9x dial tcp 172.30.0.9:5432: connect: connection refused"}
      subject: Service shop/db
      says: [targetPort 5433]
    - name: two clients agree on it
      objects:
        Pod shop/worker: {status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      logs: {shop/worker/worker: '9x connection to server at "db" (172.30.0.9), port 5432 failed: Connection timed out'}
      confidence: likely
      says: [web and worker]
    - name: a client's own clients fail in turn
      objects:
        Service shop/web: {spec: {selector: {app: web}, ports: [{port: 80}]}}
        Pod shop/edge: {status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      logs: {shop/edge/edge: '20x Get "http://web/cart": context deadline exceeded'}
      subject: Pod shop/db
      says: [so do those from edge]
  silent:
    - name: one client's error merely mentions it
      objects:
        Pod shop/web: {spec: {containers: [{name: web, env: [{name: DB_HOST, value: db}]}]}}
      logs: {shop/web/web: '9x level=error msg="no such order in db"'}
    - name: the log has moved on
      logs:
        shop/web/web: |
          now-9m 9x dial tcp 172.30.0.9:5432: i/o timeout
          now-1m 40x served a request
    - name: it got through at last, and logs nothing more
      logs:
        shop/web/web: |
          9x dial tcp 172.30.0.9:5432: connect: connection refused
          Starting the web server
    - name: the client started before the server
      objects:
        Pod shop/db: {status: {conditions: [{type: Ready, status: "True", lastTransitionTime: now-50s}]}}
