id: call.tls-fails
title: A client and its server do not agree on TLS
severity: error
confidence: likely
tags: [generic]
is: pod-crashing
supersedes: [generic.crash-loop]

for: cluster
each: networkProblems('tls')
let:
  call: item.calls[0]
  isCertificate: call.kind == 'certificate'
adjust:
  - {when: "!call.isFatal && call.address == null && size(item.further) == 0", confidence: possible}
group: first(call.host, item.culprit)
subjects: [item.culprit, item.callers.take(6), item.service]
affects: [victimsOf(item)]
cite: [failingLines(item), pointingSetting(item)]

summary: >-
  {{ isCertificate ? 'A certificate is not accepted' : 'Only one side uses TLS' }} between {{ item.callers[0] }} and
  {{ first(item.service, call.address, 'its peer') }}.
  {{ whereAddressIsSet(item) }}
  {{ size(item.callers) > 1 ? whoIsAffected(item) : size(item.further) > 0 ? 'Calls to it from ' + brief(item.further) + ' fail.' : '' }}
explanation: >-
  The connection is made, and the handshake fails. An unknown authority means that the client lacks the server's CA, or does
  not read the one that it was given. A wrong name or date needs a new certificate. A reply that is not TLS means that the
  scheme or the port is wrong on one side.
remedy: >-
  {{ isCertificate ? "Give the client the server's CA, or renew the certificate with the name that the client calls."
  : "Make the client's scheme or TLS setting match the server's." }}
verify:
  run: oc logs {{ cli(first(item.callers[0], item.users[0])) }} --all-containers --since=2m
  expect: The log shows no failed call.
  within: 5m

tests:
  base:
    objects:
      Pod shop/web: {status: {phase: Running, conditions: [], containerStatuses: [{name: web, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}}
    logs:
      shop/web/web/previous: 'level=fatal err="Get \"https://s3.example.com/a\": x509: certificate signed by unknown authority"'
  fires:
    - {name: it crashes on an unknown CA, subject: Pod shop/web, confidence: likely, says: [s3.example.com, unknown authority]}
    - name: the server does not speak TLS
      logs:
        shop/web/web/previous: "fatal: http: server gave HTTP response to HTTPS client"
      says: [Only one side uses TLS]
    - name: it runs, and does not say who the other side is
      objects:
        Pod shop/web: {status: {containerStatuses: []}}
      logs: {shop/web/web: "9x TLS handshake error: remote error: tls: bad certificate"}
      confidence: possible
  silent:
    - name: an earlier run failed, and this one works
      objects:
        Pod shop/web: {status: {containerStatuses: [{name: web, ready: true, restartCount: 1, state: {running: {startedAt: now-1h}}}]}}
