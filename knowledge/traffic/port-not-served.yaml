id: traffic.port-not-served
title: A Service forwards to a port or protocol that its pods do not offer
severity: error
confidence: possible
tags: [generic]
is: configuration

for: cluster
each: networkProblems(['target-port', 'port-name', 'protocol'])
let:
  forwarded: first(item.wanted.targetPort, item.wanted.port)
  protocol: first(item.wanted.protocol, 'TCP')
  offered: distinct(item.offered.map(p, string(first(p.containerPort, p))))
adjust:
  - {when: item.hasVictim, confidence: proven}
  - {when: "!item.isSuspicion || item.fault == 'protocol' && size(item.entries + item.settings) > 0", confidence: likely}
  # The pods declare the Service's own port, so only the targetPort is out of line.
  - {when: "!isUnused(item) && item.suggestion == string(item.port)", confidence: likely}
classify:
  - {when: item.isSuspicion && isUnused(item), is: advice}
subjects: [item.service, item.peer]
affects: [victimsOf(item)]
cite: [item.wanted, item.offered.take(2), failingLines(item), pointingSetting(item)]
since: "isUnused(item) ? lastEdit(item.service).time : null"

summary: >-
  {{ item.service }} forwards port {{ item.port }} to
  {{ item.fault == 'protocol' ? string(forwarded) + ' over ' + protocol + ', but ' + string(item.peer) + ' serves that port over ' + item.suggestion
  : item.fault == 'port-name' ? 'a port named ' + string(forwarded) + ', but no container of ' + string(item.peer) + ' has that name'
  : 'targetPort ' + string(forwarded) + ', but ' + string(item.peer) + ' declares only ' + join(offered, ', ') }}.
  {{ whoIsAffected(item) }}
  {{ item.isSuspicion && !item.hasVictim ? 'A container can listen on a port that it does not declare, and no log in the bundle shows a call that fails there.' : '' }}
explanation: >-
  Kubernetes does not check that a pod listens where its Service sends traffic. With a wrong number or protocol the Service
  has endpoints and the pods are ready, yet every connection fails. With a wrong name it has no endpoints for that port.
remedy: >-
  Set the port's {{ item.fault == 'protocol' ? 'protocol' : 'targetPort' }} to {{ first(item.suggestion, 'the one that the program listens on') }}.
commands:
  - run: oc patch {{ cli(item.service) }} --type=json -p {{ item.patch }}
    note: Forward to the port that the pods offer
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
      Pod shop/web:
        metadata: {labels: {app: web}}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  fires:
    - name: a client is refused
      objects:
        Service shop/db: &wrong {spec: {ports: [{port: 5432, targetPort: 5433}]}}
      logs: {shop/web/web: "9x dial tcp 172.30.0.9:5432: connect: connection refused"}
      subject: Service shop/db
      confidence: proven
      says: [targetPort 5433, declares only 5432]
    - name: a suspicion until something fails on it
      objects: {Service shop/db: *wrong}
      confidence: possible
      is: advice
    - name: a route leads there
      objects:
        Service shop/db: *wrong
        Route shop/db: {spec: {to: {name: db}}}
      confidence: likely
      is: configuration
    - name: a name that no container has
      objects:
        Service shop/db: {spec: {ports: [{port: 5432, targetPort: postgres}]}}
      confidence: likely
      says: [a port named postgres]
    - name: UDP for a server that speaks TCP
      objects:
        Service shop/db: {spec: {ports: [{port: 5432, protocol: UDP}]}}
      says: [over UDP, over TCP]
      is: advice
  silent:
    - name: an undeclared port that nothing uses, beside one that works
      objects:
        Service shop/db: {spec: {ports: [{name: sql, port: 5432}, {name: metrics, port: 9187}]}}
    - name: an argument shows that it listens there
      objects:
        Service shop/db: *wrong
        Pod shop/db: {spec: {containers: [{name: db, args: ["--port=5433"], ports: [{containerPort: 5432}]}]}}
