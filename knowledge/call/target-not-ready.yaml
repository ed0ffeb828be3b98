id: call.target-not-ready
title: Calls fail because no pod of their target is ready
severity: warning
confidence: likely
tags: [generic]
is: workload-short
supersedes: [generic.pod-unready]

for: cluster
each: networkProblems('no-ready-pod')
subjects: [item.culprit, item.peer, item.service]
affects: [victimsOf(item)]
cite: [failingLines(item), item.offered]

summary: >-
  {{ item.culprit }} has no {{ item.peer == null ? 'pod' : 'ready pod' }}{{ item.service == null ? '' : ' behind ' + string(item.service) }}.
  {{ whoIsAffected(item) }}
explanation: >-
  A Service with no ready pod refuses or drops every connection. Many applications exit when their database or queue does
  not answer at start, and recover by themselves once it does.
remedy: Get the pods of {{ item.culprit }} ready. Its clients need no change.
commands:
  - run: oc describe {{ cli(first(item.peer, item.culprit)) }}
    note: See why it is not ready
verify:
  run: oc logs {{ cli(first(item.callers[0], item.users[0])) }} --all-containers --since=2m
  expect: The log shows no failed call.
  within: 5m
references:
  - {title: Debug Services, url: "https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/"}

tests:
  base:
    objects:
      Service shop/db: {spec: {clusterIP: 172.30.0.9, selector: {app: db}, ports: [{port: 3306}]}}
      Pod shop/db-0: {metadata: {labels: {app: db}}, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: now-5m}]}}
      Pod shop/web: {status: {phase: Running, conditions: [], containerStatuses: [{name: web, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}}
    logs:
      shop/web/web/previous: "dial tcp 172.30.0.9:3306: connect: connection refused"
  fires:
    - {name: called by its address, subject: Pod shop/db-0, says: [no ready pod behind Service shop/db], explains: [Pod shop/web]}
    - name: the error names only the kind of database
      logs:
        shop/web/web/previous: "com.mysql.cj.jdbc.exceptions.CommunicationsException: Communications link failure"
      says: [Calls from web fail]
    - name: an error of unknown wording mentions the server
      objects:
        Pod shop/web: {spec: {containers: [{name: web, env: [{name: DB_HOST, value: db}]}]}}
      logs:
        shop/web/web/previous: "FATAL db is locked"
      says: [Calls from web fail]
    - name: the Service publishes pods that are not ready
      objects:
        Service shop/db: {spec: {publishNotReadyAddresses: true}}
      says: [no ready pod]
  silent:
    - name: the database has come up since
      objects:
        Pod shop/db-0: {status: {conditions: [{type: Ready, status: "True", lastTransitionTime: now-20s}]}}
    - name: another address that starts the same
      logs:
        shop/web/web/previous: "dial tcp 172.30.0.91:3306: connect: connection refused"
