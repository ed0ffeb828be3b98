id: api.webhook-untrusted
title: The API server does not accept an admission webhook's certificate
severity: error
confidence: proven
is: admission
tags: [certificate]

for: cluster
each: >-
  ((list('ClusterOperator') + list('ClusterVersion') + list('MachineConfigPool') + list('Deployment') + list('Namespace')
  + list('InstallPlan')).flatMap(o, failing(o))
  + recentWarnings('20m').filter(e, repeats(e) >= 3 && e.contains('failed calling '))
  + hits(closed).filter(l, within(l, '10m') && count([l], '15m') >= 3))
  .filter(s, s.matches(r'failed calling (admission )?webhook .*x509: '))
logs:
  closed: {pattern: 'Failed calling webhook, failing closed (?<hook>[\w.-]+)', namespace: openshift-kube-apiserver}
let:
  hookName: capture(item, r'failed calling (?:admission )?webhook \\?"([\w.-]+)')
  config: webhookConfiguration(hookName)
  hook: config.webhooks.find(h, h.name == hookName)
  backend: webhookBackend(hook, item)
  service: ref('Service', backend.namespace, backend.name)
  server: workload(ifCollected(pods(service))[0])
  isBroad: coversCommonKinds(hook)
when:
  - hookName != null && hook.failurePolicy != 'Ignore'
unless:
  - webhookWasRemoved(config, item)
adjust:
  # The CA is injected a little after the webhook is made.
  - {when: "within(config, '5m')", severity: info}
  - {when: "!isBroad && type(item) == 'line'", severity: warning}
group: first(service, hookName)
subjects: [config, service, server, "config == null ? ref('ClusterOperator', 'kube-apiserver') : null"]
echoes: ['failed calling (admission )?webhook \\?"{{ hookName }}', '{{ hookName }}: (tls|x509): ']
cite: [item, hook.failurePolicy]

summary: >-
  The certificate of the webhook {{ hookName }} {{ item.contains('has expired') ? 'is out of date'
  : item.contains('unknown authority') ? 'is not signed by the CA in its caBundle' : 'is not valid for its Service' }}, so every request that it covers is refused.
explanation: >-
  The API server verifies a webhook against the caBundle in its configuration and the name of its Service. They part when
  a pod goes on serving the certificate that it read at start, when the CA is renewed without the caBundle, or when a
  restore or a GitOps tool puts an old caBundle back.
versions: From 4.10 the certificate must hold the Service's name as a subject alternative name; the common name no longer counts.
remedy: >-
  Restart the webhook's pods, so that they read the current certificate. If that is not enough, have its issuer (OLM, the
  service CA or cert-manager) renew the Secret and inject the caBundle again.
commands:
  - run: >-
      oc get {{ cli(config) }} -o jsonpath='{.webhooks[0].clientConfig.caBundle}' | base64 -d | openssl x509 -noout -subject
      -dates
    note: See which authority the configuration trusts, and until when
  - run: oc rollout restart {{ cli(server) }}
    note: Restart the webhook's pods
warning: Requests that need the webhook may fail while its pods restart.
verify:
  run: oc get events -A --field-selector reason=FailedCreate
  expect: >-
    No new event names the webhook. A controller may wait this long before it tries again; `oc rollout restart` makes it try at
    once.
  within: 17m
references:
  - {title: Admission webhooks and how they are contacted, url: "https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/"}

tests:
  base:
    logs:
      openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: started
    objects:
      ValidatingWebhookConfiguration policy:
        webhooks: [{name: check.example.com, failurePolicy: Fail, clientConfig: {service: {namespace: policy, name: checker}}}]
      Event shop/e:
        {type: Warning, reason: FailedCreate, count: 9, lastTimestamp: now-2m, involvedObject: {kind: ReplicaSet, namespace: shop, name: api-1},
         message: 'failed calling webhook "check.example.com": Post "https://checker.policy.svc:443/": x509: certificate has expired or is not yet valid'}
  fires:
    - {name: expired, subject: ValidatingWebhookConfiguration policy, says: [out of date]}
    - name: its authority has not been injected yet
      objects:
        ValidatingWebhookConfiguration policy: {metadata: {creationTimestamp: now-3m}}
      severity: info
    - name: it covers few resources, and only the API server's log shows it
      logs:
        openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: >-
          5x Failed calling webhook, failing closed check.example.com: failed calling webhook "check.example.com": x509:
          certificate has expired
      objects:
        Event shop/e: null
      severity: warning
  silent:
    - name: renewed since
      objects:
        Event shop/e: {lastTimestamp: now-2h}
    - name: failures of this webhook are ignored
      objects:
        ValidatingWebhookConfiguration policy:
          webhooks: [{name: check.example.com, failurePolicy: Ignore, clientConfig: {service: {namespace: policy, name: checker}}}]
    - name: its configuration has since been deleted
      objects:
        ValidatingWebhookConfiguration policy: null
        ValidatingWebhookConfiguration other: {}
