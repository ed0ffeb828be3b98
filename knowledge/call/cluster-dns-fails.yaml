id: call.cluster-dns-fails
title: The cluster's DNS does not resolve names for applications
severity: warning
confidence: possible
tags: [generic]
is: name-resolution

for: cluster
each: networkProblems(['dns-config', 'dns-fails'])
let:
  isConfig: item.fault == 'dns-config'
adjust:
  - {when: isConfig, confidence: likely}
classify:
  - {when: isConfig, is: configuration}
subjects: [item.culprit, item.peer, item.service, item.callers.take(4)]
affects: [victimsOf(item)]
cite:
  # Looking for the line marks it in the evidence.
  - "item.wanted.contains(item.suggestion) || isConfig ? item.wanted : null"
  - failingLines(item)

summary: >-
  {{ !isConfig ? brief(item.callers) + ' cannot look up ' + first(item.calls[0].host, 'names') + ' (' + failureWords(item) + '), though nothing is wrong with the name or with their own DNS settings'
  : item.suggestion != null ? 'The Corefile in ' + string(item.culprit) + ' overrides the name of ' + string(item.service) + ' with "' + item.suggestion + '"'
  : 'The Corefile in ' + string(item.culprit) + ' has no kubernetes plugin, so no Service has a name' }}.
  {{ isConfig ? whoIsAffected(item) : '' }}
explanation: >-
  CoreDNS answers for Services through its kubernetes plugin. A template, rewrite or hosts entry for the same name, or a server
  block for its zone, comes first. Look-ups also fail when the DNS pods cannot be reached, or cannot reach their own upstream.
remedy: >-
  {{ isConfig ? 'Correct the Corefile. CoreDNS reloads it within two minutes.' : "Read the DNS pods' log and their Corefile, and try the name from one of the failing pods." }}
commands:
  - run: oc describe {{ cli(item.culprit) }}
    note: See the state of the cluster's DNS
verify:
  run: oc logs {{ cli(first(item.callers[0], item.users[0])) }} --all-containers --since=2m
  expect: The log shows no failed call.
  within: 5m
collect:
  - run: oc adm inspect ns/{{ ns(item.culprit) }}
    when: "!collected('Pod', ns(item.culprit))"
references:
  - {title: Debugging DNS resolution, url: "https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/"}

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
      ConfigMap kube-system/coredns: {data: {Corefile: ".:53 {\n  kubernetes cluster.local\n}\n"}}
    logs:
      shop/web/web: "9x dial tcp: lookup db on 10.96.0.10:53: no such host"
  fires:
    - name: the Corefile overrides the name
      objects:
        ConfigMap kube-system/coredns:
          data: {Corefile: ".:53 {\n  rewrite name db.shop.svc.cluster.local old.example.com\n  kubernetes cluster.local\n}\n"}
      subject: ConfigMap kube-system/coredns
      confidence: likely
      is: configuration
      says: [rewrite name db.shop]
    - {name: the Service exists and does not resolve, confidence: possible, says: [cannot look up db]}
  silent:
    - name: the Service was created after the last failure
      objects:
        Service shop/db: {metadata: {creationTimestamp: now-20s}}
