id: call.dns-settings
title: A pod's own DNS settings keep it from finding Services
severity: error
confidence: likely
tags: [generic]
is: configuration
supersedes: [generic.crash-loop]

for: cluster
each: networkProblems(['dns-settings', 'host-alias'])
let:
  isAlias: item.fault == 'host-alias'
adjust:
  - {when: item.hasVictim, confidence: proven}
subjects: [item.culprit]
affects: [victimsOf(item)]
cite: [item.wanted, failingLines(item), item.offered, pointingSetting(item)]

summary: >-
  {{ item.culprit }} cannot find {{ item.service }} by its name, because
  {{ isAlias ? 'its hostAliases give that name the address ' + string(item.wanted.ip)
  : 'with dnsPolicy ' + string(item.wanted) + (item.suggestion == 'ClusterFirst' ? '' : " on the host's network") + " it does not ask the cluster's DNS" }}.
explanation: >-
  Only the cluster's DNS knows the names of Services. With dnsPolicy Default a pod asks its node's servers, and with None
  those in its dnsConfig. On the host's network, ClusterFirst acts as Default. An entry in hostAliases wins over any server.
remedy: >-
  {{ isAlias ? 'Remove the entry from hostAliases.' : 'Set dnsPolicy to ' + item.suggestion + '.' }}
commands:
  - run: oc patch {{ cli(item.culprit) }} --type=json -p {{ item.patch }}
    note: Use the cluster's DNS. This replaces the pods
verify:
  run: oc logs {{ cli(first(item.callers[0], item.users[0])) }} --all-containers --since=2m
  expect: The log shows no failed call.
  within: 5m
references:
  - {title: A pod's DNS policy, url: "https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/#pod-s-dns-policy"}

tests:
  base:
    objects:
      Service shop/db: {spec: {clusterIP: 172.30.0.9, selector: {app: db}, ports: [{name: sql, port: 5432}]}}
      Pod shop/db:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: db, ports: [{containerPort: 5432}]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      Pod shop/web:
        spec: {dnsPolicy: None, dnsConfig: {nameservers: [192.0.2.53]}, containers: [{name: web, env: [{name: DB_HOST, value: db}]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  fires:
    - name: it asks a server outside
      logs: {shop/web/web: "9x dial tcp: lookup db on 192.0.2.53:53: no such host"}
      confidence: proven
      says: [dnsPolicy None]
    - name: on the host's network
      objects:
        Pod shop/web: {spec: {dnsPolicy: ClusterFirst, dnsConfig: null, hostNetwork: true}}
      confidence: likely
      says: [ClusterFirstWithHostNet]
    - name: an old address in its hosts file
      objects:
        Pod shop/web: {spec: {dnsPolicy: ClusterFirst, hostAliases: [{ip: 10.0.0.7, hostnames: [db]}]}}
      says: [10.0.0.7]
  silent:
    - name: it calls only hosts outside
      objects:
        Pod shop/web: {spec: {containers: [{name: web, env: [{name: DB_HOST, value: db.example.com}]}]}}
