id: call.outside-host-fails
title: Calls to a host outside the cluster keep failing
severity: warning
confidence: possible
tags: [generic]
is: pod-crashing
supersedes: [generic.crash-loop]

for: cluster
each: networkProblems('outside')
let:
  call: item.calls[0]
adjust:
  - {when: call.isFatal, severity: error, confidence: likely}
  - {when: size(item.callers) > 1 || item.suggestion != null, confidence: likely}
group: call.host
subjects: ["item.wanted != null ? item.service : null", item.callers.take(6), "item.settings[0].holder", item.service]
affects: [victimsOf(item)]
cite: [failingLines(item), pointingSetting(item), item.wanted]

summary: >-
  {{ item.callers[0] }} cannot reach {{ first(item.wanted, call.address) }}, which is {{ item.wanted != null ? 'the externalName of ' + string(item.service) : 'no Service, pod, node or route in the bundle' }}:
  {{ failureWords(item) }}.
  {{ whereAddressIsSet(item) }}
  {{ item.suggestion != null ? 'That setting is named after the Service ' + item.suggestion + '.' : '' }}
  {{ size(item.callers + item.further) > 1 ? whoIsAffected(item) : '' }}
explanation: >-
  The bundle shows only this side of the call. A name that is not found is misspelt or missing from DNS. A refusal comes from a
  host on which nothing listens at that port. A timeout points at a firewall, a missing route, or a proxy that is not set.
remedy: >-
  Check that the address is right{{ size(item.settings) > 0 ? ' in ' + settingName(item) : '' }}. If it is, check that the host is up, and
  that the cluster's nodes may reach it.
verify:
  run: oc logs {{ cli(first(item.callers[0], item.users[0])) }} --all-containers --since=2m
  expect: The log shows no failed call.
  within: 5m
references:
  - {title: Debugging DNS resolution, url: "https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/"}

tests:
  base:
    objects:
      Pod shop/web:
        spec: {containers: [{name: web, env: [{name: BANK_URL, value: "https://pay.example.com/v1"}]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    logs:
      shop/web/web: '9x Post "https://pay.example.com/v1": dial tcp 203.0.113.9:443: i/o timeout'
  fires:
    - {name: a ready client, confidence: possible, says: ["pay.example.com:443", BANK_URL of Pod shop/web]}
    - name: it crashes on it
      objects:
        Pod shop/web: {status: {phase: Running, conditions: [], containerStatuses: [{name: web, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}}
      confidence: likely
    - name: a Service is an alias for it
      objects:
        Service shop/bank: {spec: {type: ExternalName, externalName: old.example.com}}
      logs: {shop/web/web: "9x dial tcp: lookup bank on 172.30.0.10:53: no such host"}
      subject: Service shop/bank
      says: [old.example.com]
    - name: two clients agree on the host
      objects:
        Pod shop/worker: {}
      logs: {shop/worker/worker: "9x curl: (7) Failed to connect to pay.example.com port 443: Connection timed out"}
      confidence: likely
      says: [web and worker]
  silent:
    - name: it fell silent minutes before the other logs end
      logs:
        shop/web/web: 'now-12m 9x Post "https://pay.example.com/v1": dial tcp 203.0.113.9:443: i/o timeout'
        shop/web/proxy: served a request
    - name: a single failure
      logs:
        shop/web/web: 'Post "https://pay.example.com/v1": dial tcp 203.0.113.9:443: i/o timeout'
