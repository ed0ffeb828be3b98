id: call.server-is-not-local
title: An application calls localhost for a server that runs in another pod
severity: error
confidence: likely
tags: [generic]
is: configuration
supersedes: [generic.crash-loop]

for: cluster
each: networkProblems('loopback')
subjects: [item.culprit]
affects: [victimsOf(item)]
cite: [failingLines(item), pointingSetting(item), item.offered]

summary: >-
  {{ item.culprit }} calls {{ item.calls[0].address }}, but no container of its pod declares that port. {{ item.peer }} has it.
explanation: >-
  In a pod, localhost is the pod itself. Most client libraries fall back on it when the setting with the server's address is
  missing or misspelt.
remedy: Set the server's host to {{ name(item.peer) }} in {{ first(settingName(item), "the client's settings") }}.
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
      Pod shop/web: {status: {phase: Running, conditions: [], containerStatuses: [{name: web, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}}
    logs:
      shop/web/web/previous: "Error: connect ECONNREFUSED 127.0.0.1:5432"
  fires:
    - {name: the address is unset, says: [Service shop/db has it]}
  silent:
    - name: the server is a container of the same pod
      objects:
        Pod shop/web: {spec: {containers: [{name: web}, {name: proxy, ports: [{containerPort: 5432}]}]}}
