id: traffic.backend-scaled-to-zero
title: The workload behind a Service that is in use is scaled to zero or paused
severity: error
confidence: likely
tags: [generic]
is: configuration

for: cluster
each: networkProblems(['scaled-to-zero', 'paused'])
let:
  isPaused: item.fault == 'paused'
  scaling: ifCollected(events(item.culprit)).find(e, e.reason == 'ScalingReplicaSet')
adjust:
  - {when: item.hasVictim, confidence: proven}
  - {when: isUnused(item), confidence: possible}
subjects: [item.culprit, item.service]
affects: [victimsOf(item)]
cite: [item.offered, failingLines(item), scaling, pointingSetting(item), item.wanted]

summary: >-
  {{ item.culprit }} {{ isPaused ? 'is paused and has no pods' : 'is scaled to 0 replicas' }}, so {{ item.service }} has no endpoints.
  {{ whoIsAffected(item) }}
explanation: >-
  A workload that wants no pods reports itself as available, so nothing marks it as failing. Its Service still has a name
  and an address, but refuses or drops every connection.
remedy: >-
  {{ isPaused ? 'Resume the rollout.' : 'Scale it up again.' }} If it was stopped on purpose, stop its clients too, or point them elsewhere.
commands:
  - run: oc scale {{ cli(item.culprit) }} --replicas=1
    when: "!isPaused"
    note: Start one pod, or as many as it had
  - run: oc rollout resume {{ cli(item.culprit) }}
    when: isPaused
    note: Let it create its pods
verify:
  run: oc get endpoints {{ name(item.service) }} -n {{ ns(item.service) }}
  expect: It lists the pods' addresses, with the port that they listen on.
  within: 2m
references:
  - {title: Debug Services, url: "https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/"}

tests:
  base:
    objects:
      Service shop/db: {spec: {clusterIP: 172.30.0.9, selector: {app: db}, ports: [{port: 5432}]}}
      Deployment shop/db: {spec: {replicas: 0, template: {metadata: {labels: {app: db}}}}}
      Pod shop/web:
        metadata: {labels: {app: web}}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    logs:
      shop/web/web: "9x dial tcp 172.30.0.9:5432: connect: connection refused"
  fires:
    - {name: a ready client keeps failing, subject: Deployment shop/db, confidence: proven, says: ["replicas: 0", Calls from web fail]}
    - name: only a setting shows the use
      objects:
        Pod shop/web: {spec: {containers: [{name: web, env: [{name: DB_HOST, value: db}]}]}}
      logs: {shop/web/web: started}
      confidence: likely
      says: [DB_HOST of Pod shop/web points there]
    - name: it was scaled down minutes ago
      objects:
        Event shop/scaled: {reason: ScalingReplicaSet, message: Scaled down replica set db-1 to 0 from 1, lastTimestamp: now-5m, involvedObject: {kind: Deployment, name: db, namespace: shop}}
      logs: {shop/web/web: started}
      confidence: possible
    - name: a registry still hands out the address of its last pod
      objects:
        Pod shop/web: {status: {podIP: 10.129.2.5}}
      logs: {shop/web/web: "9x dial tcp 10.128.0.44:5432: connect: no route to host"}
      confidence: proven
    - name: it is new, and has been changed
      objects:
        Deployment shop/db: {metadata: {creationTimestamp: now-10m, generation: 2}}
      logs: {shop/web/web: started}
      confidence: possible
    - name: paused before its first pod
      objects:
        Deployment shop/db: {spec: {replicas: 1, paused: true}}
      says: [is paused]
  silent:
    - name: nothing uses it
      logs: {shop/web/web: started}
    - name: idled, to wake on the next request
      objects:
        Service shop/db: {metadata: {annotations: {idling.alpha.openshift.io/idled-at: now-1h}}}
