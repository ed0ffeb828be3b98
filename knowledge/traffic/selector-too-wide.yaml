id: traffic.selector-too-wide
title: A Service also selects pods that do not serve its port
severity: warning
confidence: possible
tags: [generic]
is: configuration

for: cluster
each: networkProblems('stray-pods')
adjust:
  - {when: item.hasVictim, confidence: likely}
subjects: [item.service, item.peer]
affects: [victimsOf(item)]
cite: [item.wanted, item.offered, failingLines(item)]

summary: >-
  The selector {{ item.wanted }} of {{ item.service }} also matches the pods of {{ item.peer }}, which do not offer its port {{ item.port }}.
  {{ whoIsAffected(item) }}
explanation: >-
  A Service spreads connections over every ready pod that has its labels, whichever workload made it. Those that reach the
  wrong pods are refused, so some requests fail and others work.
remedy: >-
  Narrow the selector{{ item.suggestion != null ? ' with ' + item.suggestion : '' }}, or take the shared label off the other pods.
commands:
  - run: oc patch {{ cli(item.service) }} --type=json -p {{ item.patch }}
    note: Select only the pods that serve the port
verify:
  run: oc get endpoints {{ name(item.service) }} -n {{ ns(item.service) }}
  expect: It lists the pods' addresses, with the port that they listen on.
  within: 2m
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
      Pod shop/backup: {metadata: {labels: {app: db}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      Pod shop/web:
        metadata: {labels: {app: web}}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  fires:
    - name: a client is refused
      logs: {shop/web/web: "9x dial tcp 172.30.0.9:5432: connect: connection refused"}
      confidence: likely
      says: [also matches the pods of Pod shop/backup]
  silent:
    - name: nothing is known to use it
