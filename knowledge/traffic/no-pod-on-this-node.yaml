id: traffic.no-pod-on-this-node
title: A Service keeps traffic on each node, and has no pod on its client's
severity: error
confidence: likely
tags: [generic]
is: configuration

for: cluster
each: networkProblems('no-local-pod')
subjects: [item.service, item.backends]
affects: [victimsOf(item)]
cite: [item.wanted, failingLines(item), item.offered]

summary: >-
  {{ item.service }} has internalTrafficPolicy Local and no ready pod on {{ item.offered[0] }}, so it drops connections from there.
  {{ whoIsAffected(item) }}
explanation: >-
  With this policy a client reaches only the Service's pods on its own node. It suits a DaemonSet, which has one on each.
remedy: Set internalTrafficPolicy to Cluster, or run a pod on every node that has clients.
commands:
  - run: oc patch {{ cli(item.service) }} --type=json -p {{ item.patch }}
    note: Let clients reach pods on any node
verify:
  run: oc logs {{ cli(first(item.callers[0], item.users[0])) }} --all-containers --since=2m
  expect: The log shows no failed call.
  within: 5m
references:
  - {title: Debug Services, url: "https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/"}

tests:
  base:
    objects:
      Service shop/db: {spec: {clusterIP: 172.30.0.9, internalTrafficPolicy: Local, selector: {app: db}, ports: [{port: 5432}]}}
      Pod shop/db: {metadata: {labels: {app: db}}, spec: {nodeName: worker-0}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      Pod shop/web:
        spec: {nodeName: worker-1, containers: [{name: web, env: [{name: DB_HOST, value: db}]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  fires:
    - {name: the client is on another node, says: [no ready pod on worker-1]}
  silent:
    - name: both are on one node
      objects:
        Pod shop/web: {spec: {nodeName: worker-0}}
