id: call.stale-address
title: A client still calls the address of a pod that has been replaced
severity: error
confidence: likely
tags: [generic]
is: configuration

for: cluster
each: networkProblems('stale-address')
subjects: [item.culprit, item.service]
affects: [victimsOf(item)]
cite: [failingLines(item), item.offered, item.wanted]

summary: >-
  {{ item.culprit }} calls {{ item.calls[0].address }}, which no pod in the bundle has. It is set to call the headless {{ item.service }},
  whose pods are now at {{ brief(item.offered) }}.
  {{ size(item.further) > 0 ? 'Calls to it from ' + brief(item.further) + ' fail.' : '' }}
explanation: >-
  The name of a headless Service resolves to its pods' addresses, which change whenever a pod is replaced. nginx, HAProxy and
  some client libraries look a name up only at start, unless they are told to do so again.
remedy: Restart the client. To stop it from happening again, call a Service that has a cluster IP, or have the client resolve the name anew.
commands:
  - run: oc rollout restart {{ cli(item.culprit) }}
    when: item.culprit.kind != 'Pod'
    note: Have it look the name up again
verify:
  run: oc logs {{ cli(item.callers[0]) }} --all-containers --since=2m
  expect: The log shows no failed call.
  within: 5m

tests:
  base:
    objects:
      Service shop/api: {spec: {clusterIP: None, selector: {app: api}, ports: [{port: 8080}]}}
      Pod shop/api-0:
        metadata: {labels: {app: api}}
        status: {phase: Running, podIP: 10.128.2.9, conditions: [{type: Ready, status: "True"}]}
      Pod shop/proxy:
        spec: {containers: [{name: proxy, args: ["--upstream=api:8080"]}]}
        status: {phase: Running, podIP: 10.129.0.4}
    logs:
      shop/proxy/proxy: "9x dial tcp 10.128.2.5:8080: connect: no route to host"
  fires:
    - {name: the pod has a new address, subject: Pod shop/proxy, says: [now at 10.128.2.9]}
  silent:
    - name: the address is none of the pod network's
      logs:
        shop/proxy/proxy: "9x dial tcp 192.168.7.5:8080: connect: no route to host"
