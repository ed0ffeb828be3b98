id: traffic.selector-matches-no-pod
title: A Service's selector matches no pod
severity: error
confidence: likely
tags: [generic]
is: configuration

for: cluster
each: networkProblems('selector')
adjust:
  - {when: item.hasVictim && item.peer != null, confidence: proven}
  - {when: "!item.hasVictim && item.peer == null", confidence: possible}
subjects: [item.service, item.peer]
affects: [victimsOf(item)]
cite: [item.wanted, item.offered, failingLines(item), pointingSetting(item)]

summary: >-
  {{ item.service }} has no endpoints, because
  {{ item.service.spec.selector == null ? 'it has no selector' : 'its selector ' + string(item.service.spec.selector) + ' matches no pod' }}.
  {{ item.peer != null ? 'The pods of ' + string(item.peer) + ' have ' + item.suggestion + '.' : 'No workload in the bundle would make such pods.' }}
  {{ whoIsAffected(item) }}
explanation: >-
  A Service sends traffic only to pods that have every label of its selector. With none, connections to it are refused or
  dropped, and a route to it answers 503. The pods themselves look well, and no event says why.
remedy: >-
  {{ item.peer != null ? 'Set the selector to ' + item.suggestion + ', or give the pods the labels that it asks for.'
  : 'Deploy the workload that this Service is for, or correct the selector.' }}
commands:
  - run: oc patch {{ cli(item.service) }} --type=json -p {{ item.patch }}
    note: Make the selector match the pods
  - run: oc get pods -n {{ ns(item.service) }} --show-labels
    when: item.peer == null
    note: List the labels that the pods have
verify:
  run: oc get endpoints {{ name(item.service) }} -n {{ ns(item.service) }}
  expect: It lists the pods' addresses, with the port that they listen on.
  within: 2m
references:
  - {title: Debug Services, url: "https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/"}

tests:
  base:
    objects:
      Service shop/store: {spec: {clusterIP: 172.30.0.9, selector: {app: dbs}, ports: [{port: 5432}]}}
      Pod shop/db:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: db, ports: [{containerPort: 5432}]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      Pod shop/web:
        metadata: {labels: {app: web}}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  fires:
    - {name: a slip in a label, subject: Service shop/store, confidence: likely, says: [app=dbs, have app=db]}
    - name: a client fails on it
      logs: {shop/web/web: "9x dial tcp 172.30.0.9:5432: connect: connection refused"}
      confidence: proven
      says: [Calls from web fail]
    - name: its workload is gone, and a route leads to it
      objects:
        Pod shop/db: null
        Route shop/store: {spec: {to: {name: store}}}
      confidence: possible
      says: [Route shop/store sends traffic there]
  silent:
    - name: nothing uses it, and no pod comes close
      objects: {Pod shop/db: null}
    - name: a Service for replicas, beside that of the primary
      objects:
        Service shop/store: {spec: {selector: {app: db, role: replica}}}
        Service shop/primary: {spec: {selector: {app: db}, ports: [{port: 5432}]}}
