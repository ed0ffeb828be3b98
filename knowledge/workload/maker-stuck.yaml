id: workload.maker-stuck
title: What should make or renew a Secret has stopped
severity: error
confidence: likely
is: configuration
supersedes: [generic.failing-condition, generic.failed-phase]

for: custom
let:
  why: whyNotMade(object)
  product: why.others[2]
  waiting: ifCollected(list('Pod', ns(product))).filter(p, !ready(p) && whyNotConfigured(p).others[0] == product)
  since: first(status(object).since, time(object))
when:
  - why != null
adjust:
  # A first certificate takes a few minutes. An issuer that does not exist will not come.
  - {when: "why.kind == 'step' ? within(since, '5m') && within(object, '10m') : inGrace(object)", severity: info}
  - {when: "!why.isLasting && size(waiting) == 0", severity: info}
group: why.others[0]
subjects: [why.others, "waiting.take(1).map(p, workload(p))"]
affects: [product, object, waiting]
cite: [why.reports, "errorsNaming(why.others).filter(l, within(l, '1h')).take(2)", why.wanted]

summary: "{{ why.reason }}. {{ size(waiting) > 0 ? brief(waiting.map(p, workload(p))) + ' cannot start without it.' : '' }}"
explanation: >-
  A controller writes this Secret, and keeps it up to date, from the resource that asks for it. While that fails the Secret is
  missing or grows old. The reason stands on the last step that was reached, and in the controller's log.
remedy: "{{ why.change }} Do not edit the Secret by hand, since the controller overwrites it."
commands:
  - run: oc describe {{ cli(why.others[0]) }}
    note: See its settings and latest events
verify:
  run: oc get {{ cli(object) }}
  expect: It is ready.
  within: 10m
references:
  - title: Secrets
    url: https://kubernetes.io/docs/concepts/configuration/secret

tests:
  base:
    objects:
      Certificate.cert-manager.io shop/web:
        spec: {secretName: tls, issuerRef: {name: acme}}
        status: {conditions: [{type: Ready, status: "False", reason: Expired, lastTransitionTime: now-1h}]}
      Issuer.cert-manager.io shop/acme: {status: {conditions: [{type: Ready, status: "True"}]}}
  fires:
    - name: the last step says why
      objects:
        Order.acme.cert-manager.io shop/web-1:
          metadata: {ownerReferences: [{apiVersion: cert-manager.io/v1, kind: Certificate, name: web}]}
          status: {state: errored, reason: too many certificates already issued}
        Pod cert-manager/cert-manager-x: {}
      logs:
        cert-manager/cert-manager-x/main: 'E0601 11:59:00.000000 1 sync.go:1] "failed to create Order" key="shop/web-1"'
      subject: Order shop/web-1
      says: [does not deliver Secret shop/tls, too many certificates, failed to create Order]
    - name: its issuer does not exist
      objects:
        Issuer.cert-manager.io shop/acme: null
      subject: Issuer shop/acme
    - name: its controller is scaled to zero
      objects:
        Deployment cert-manager/cert-manager: {spec: {replicas: 0}}
      subject: Deployment cert-manager/cert-manager
    - name: it was asked for just now
      objects:
        Certificate.cert-manager.io shop/web:
          metadata: {creationTimestamp: now-2m}
          status: {conditions: [{type: Ready, status: "False", reason: DoesNotExist, lastTransitionTime: now-2m}]}
      severity: info
    - name: a renewal is under way, and nothing waits
      objects:
        Certificate.cert-manager.io shop/web:
          status: {conditions: null, phase: Provisioning}
      severity: info
  silent:
    - name: it is issued
      objects:
        Certificate.cert-manager.io shop/web: {status: {conditions: [{type: Ready, status: "True"}]}}
