id: call.no-such-service
title: An application calls a Service that does not exist
severity: error
confidence: possible
tags: [generic]
is: configuration
supersedes: [generic.crash-loop]

for: cluster
each: networkProblems('no-service')
let:
  clients: distinct(item.callers + item.users)
  # With a near name the client's setting is wrong. With a workload of that name, or several clients, the Service is missing.
  isDeleted: item.suggestion == null && (item.peer != null || size(clients) > 1)
adjust:
  - {when: "!item.isSuspicion && (item.calls[0].isFatal || item.hasVictim && item.peer != null)", confidence: proven}
  - {when: "item.calls.exists(c, c.isFatal) || item.peer != null && (isDeleted || size(item.calls) > 0)", confidence: likely}
subjects: ["isDeleted ? item.service : null", clients.take(4), "item.settings[0].holder", item.service, item.peer]
affects: [victimsOf(item)]
cite: [failingLines(item), pointingSetting(item), item.offered]

summary: >-
  {{ clients[0] }} {{ size(item.calls) > 0 ? 'calls' : 'is set to call' }} {{ first(item.calls[0].address, item.settings[0].address) }},
  but {{ item.isSuspicion ? 'DNS knows no ' : 'there is no ' }}{{ item.service }}.
  {{ item.suggestion != null ? 'The nearest name is ' + item.suggestion + '.' : item.peer != null ? string(item.peer) + ' runs, but no Service selects its pods.' : '' }}
  {{ whereAddressIsSet(item) }}
  {{ size(clients) > 1 ? whoIsAffected(item) : '' }}
explanation: >-
  Inside a cluster a host name is a Service's name. A short one is looked up in the client's own namespace, so a Service in
  another must be called as name.namespace.svc.
remedy: >-
  {{ item.suggestion != null ? 'Change the host to ' + item.suggestion + ' in ' + first(settingName(item), "the client's settings") + '.'
  : item.peer != null ? 'Create the Service again, from its manifest or chart.'
  : "Create the Service, or correct the host in " + first(settingName(item), "the client's settings") + '.' }}
commands:
  - run: oc get services -n {{ ns(item.service) }}
    note: List the Services that exist
verify:
  run: oc logs {{ cli(first(item.callers[0], item.users[0])) }} --all-containers --since=2m
  expect: The log shows no failed call.
  within: 5m
collect:
  - run: oc adm inspect ns/{{ ns(item.service) }}
    when: item.isSuspicion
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
        spec: {containers: [{name: web, env: [{name: STORE, value: "postgres://dbb:5432/shop"}]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  fires:
    - name: a crash whose innermost cause names it
      objects:
        Pod shop/web: {status: {phase: Running, conditions: [], containerStatuses: [{name: web, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}}
      logs:
        shop/web/web/previous: |
          Exception in thread "main" java.lang.IllegalStateException: no store
          Caused by: java.net.UnknownHostException: dbb
          ERROR Application run failed
      subject: Pod shop/web
      confidence: proven
      says: [UnknownHostException, The nearest name is db, STORE of Pod shop/web]
    - {name: a slip in a setting with no log, confidence: possible, says: ["is set to call dbb:5432"]}
    - name: the Service was deleted, and its workload runs
      objects:
        Deployment shop/cache: {}
        Pod shop/web: {spec: null}
      subject: Service shop/cache
      logs: {shop/web/web: "9x Error: getaddrinfo ENOTFOUND cache"}
      says: [no Service selects its pods]
    - name: a setting names a workload that has no Service
      objects:
        Deployment shop/dbb: {}
      subject: Service shop/dbb
      confidence: likely
    - name: the client still dials the address of the deleted Service
      objects:
        Pod shop/web: {spec: {containers: [{name: web, env: [{name: QUEUE, value: "queue:7000"}]}]}}
      logs: {shop/web/web: "9x dial tcp 172.30.0.77:7000: i/o timeout"}
      confidence: possible
      says: [no Service shop/queue]
  silent:
    - name: a setting for a part that was never installed
      objects:
        Pod shop/web: &other {spec: {containers: [{name: web, env: [{name: ASSISTANT_ADDR, value: "assistant:80"}]}]}}
    - name: traces for a collector that was never installed
      objects: {Pod shop/web: *other}
      logs: {shop/web/web: "50x dial tcp: lookup otel-collector on 172.30.0.10:53: no such host"}
