id: call.wrong-port
title: An application calls a port that the Service does not have
severity: error
confidence: possible
tags: [generic]
is: configuration
supersedes: [generic.crash-loop]

for: cluster
each: networkProblems('wrong-port')
let:
  clients: distinct(item.callers + item.users)
  ports: join(item.offered.map(p, string(p.port)), ', ')
  # The pods listen on the port that is called, or several clients agree on it.
  blamesService: item.patch != null || size(clients) > 1
adjust:
  - {when: item.hasVictim, confidence: proven}
  - {when: size(item.calls) > 0, confidence: likely}
subjects: ["blamesService ? item.service : null", clients.take(4), "item.settings[0].holder", item.service]
affects: [victimsOf(item)]
cite: [failingLines(item), pointingSetting(item), item.offered]

summary: >-
  {{ clients[0] }} {{ size(item.calls) > 0 ? 'calls' : 'is set to call' }} {{ item.service }} on port {{ item.port }}, but the Service has only {{ ports }}.
  {{ item.patch != null ? string(item.port) + ' is the port on its pods.' : '' }}
  {{ whereAddressIsSet(item) }}
  {{ size(clients) > 1 ? whoIsAffected(item) : '' }}
explanation: >-
  A Service's address answers only on the ports that it lists, whatever its pods listen on. Connections to any other time out
  or are refused.
remedy: >-
  Change the port to {{ first(item.suggestion, 'one of ' + ports) }} in {{ first(settingName(item), "the client's settings") }}{{ blamesService
  ? ', or give the Service the port ' + string(item.port) : '' }}.
commands:
  - run: oc patch {{ cli(item.service) }} --type=json -p {{ item.patch }}
    note: Only if no other client uses the Service's present port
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
        spec: {containers: [{name: web, env: [{name: DB_HOST, value: db}, {name: DB_PORT, value: "5432"}]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  fires:
    - name: the client's setting is wrong
      objects:
        Pod shop/web: {spec: {containers: [{name: web, args: ["--db=db:5433"]}]}}
      subject: Pod shop/web
      confidence: possible
      says: [port 5433, --db of Pod shop/web]
    - name: the Service's port was changed
      objects:
        Service shop/db: {spec: {ports: [{port: 5000, targetPort: 5432}]}}
      logs: {shop/web/web: "9x dial tcp 172.30.0.9:5432: i/o timeout"}
      subject: Service shop/db
      confidence: proven
    - name: one call has failed so far
      logs: {shop/web/web: "dial tcp 172.30.0.9:5433: i/o timeout"}
      confidence: likely
  silent:
    - name: they agree
    - name: a headless Service takes any port
      objects:
        Service shop/db: {spec: {clusterIP: None, ports: [{port: 5000}]}}
