id: call.login-refused
title: A server refuses an application's login
severity: error
confidence: likely
tags: [generic]
is: pod-crashing
supersedes: [generic.crash-loop]

for: cluster
each: networkProblems('login')
let:
  clients: item.callers.filter(c, c != item.culprit)
  server: "size(clients) > 0 || item.service != null ? item.culprit : null"
  client: "size(clients) > 0 ? clients[0] : server == null ? item.culprit : null"
  theirs: item.offered[0].valueFrom.secretKeyRef
  ours: item.wanted.valueFrom.secretKeyRef
adjust:
  - {when: "client == null || !item.calls.exists(c, c.isFatal) && item.service == null", confidence: possible}
subjects: ["size(clients) == 1 ? client : null", item.culprit, clients.take(4), item.peer, item.service]
affects: [victimsOf(item)]
cite: [failingLines(item), item.wanted, item.offered, pointingSetting(item)]

summary: >-
  {{ first(server, item.calls[0].address, 'A server') }} refuses the login of {{ first(client, 'its clients') }} ({{ failureWords(item) }}).
  {{ item.peer != null ? "The client's credentials come from " + string(item.peer) + (ours.key != null ? ', key ' + ours.key : '') + '.' : '' }}
  {{ theirs != null && ours != null && (theirs.name != ours.name || theirs.key != ours.key) ? "The server's come from Secret " + theirs.name + ', key ' + theirs.key + '.' : '' }}
  {{ size(clients) > 1 ? whoIsAffected(item) : '' }}
explanation: >-
  The server is reached and says no: the password differs, the user does not exist, or it lacks the right. A database usually
  reads its password only when it first creates its data, so a later change of the Secret reaches the clients alone. A pod
  reads its environment only when it starts.
remedy: >-
  Make the user and password {{ item.peer != null ? 'in ' + string(item.peer) : 'of the client' }} agree with those on the server, or restore
  the user and its rights there. Then restart the client.
commands:
  - run: oc rollout restart {{ cli(client) }}
    when: client.kind in ['Deployment', 'StatefulSet', 'DaemonSet']
    note: Once the credentials agree, have the client read them again
verify:
  run: oc logs {{ cli(first(item.callers[0], item.users[0])) }} --all-containers --since=2m
  expect: The log shows no failed call.
  within: 5m
references:
  - {title: Secrets, url: "https://kubernetes.io/docs/concepts/configuration/secret"}

tests:
  base:
    objects:
      Service shop/db: {spec: {clusterIP: 172.30.0.9, selector: {app: db}, ports: [{name: sql, port: 5432}]}}
      Pod shop/db:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: db, ports: [{containerPort: 5432}]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      Pod shop/web:
        spec: {containers: [{name: web, env: [{name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: db-login, key: current}}}]}]}
        status: {phase: Running, conditions: [], containerStatuses: [{name: web, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web/web/previous: 'panic: pq: password authentication failed for user "shop"'
  fires:
    - name: the error names no host
      subject: Pod shop/web
      confidence: likely
      says: [Pod shop/db refuses the login, Secret shop/db-login]
    - name: only the server logs it
      objects: {Pod shop/web: null}
      logs:
        shop/db/db: '9x FATAL:  password authentication failed for user "shop"'
      subject: Pod shop/db
      confidence: possible
  silent:
    - name: somebody mistyped once
      objects: {Pod shop/web: null}
      logs:
        shop/db/db: 'FATAL:  password authentication failed for user "shop"'
