id: api.webhook-orphaned
title: An admission webhook outlives the Service that it calls
severity: error
confidence: proven
is: admission

for: cluster
each: >-
  ((list('ClusterOperator') + list('ClusterVersion') + list('KubeAPIServer.operator.openshift.io') + list('MachineConfigPool')
  + list('Deployment') + list('Namespace') + list('InstallPlan')).flatMap(o, failing(o))
  + recentWarnings('20m').filter(e, e.contains('failed calling ')) + hits(closed).filter(l, within(l, '15m')))
  .filter(s, s.matches(r'(failed calling (admission )?webhook|: unable to find service) .*service \\?"[\w-]+\\?" not found'))
logs:
  closed: {pattern: 'Failed calling webhook, failing closed (?<hook>[\w.-]+)', namespace: openshift-kube-apiserver}
let:
  hookName: capture(item, r'webhook \\?"([\w.-]+)|([\w.-]+). unable to find service')
  config: webhookConfiguration(hookName)
  hook: config.webhooks.find(h, h.name == hookName)
  backend: webhookBackend(hook, item)
  service: ref('Service', backend.namespace, backend.name)
  isBroad: coversCommonKinds(hook)
when:
  - "!item.type.startsWith('CRDConversion') && hook.failurePolicy != 'Ignore'"
unless:
  # It has been put right since: the Service is back, or the webhook is gone.
  - get('Service', backend.namespace, backend.name) != null
  - webhookWasRemoved(config, item)
adjust:
  - {when: "!isBroad && (type(item) == 'line' || item.type.endsWith('ConfigurationError'))", severity: warning}
group: first(service, hookName)
subjects: [config, service, "config == null ? ref('ClusterOperator', 'kube-apiserver') : null"]
echoes: ['webhook \\?"{{ hookName }}', '{{ hookName }}: unable to find service']
cite: [item, hook.clientConfig.service, hook.failurePolicy]

summary: >-
  The webhook {{ hookName }} calls {{ first(service, 'a Service') }}, which does not exist, so every request that it covers is refused.
explanation: >-
  Webhook configurations are cluster-scoped, so they stay when a product's namespace is deleted. With the failure policy
  Fail, the API server refuses each matching write that it cannot put to the webhook. That can stop new pods, updates and
  deletions throughout the cluster.
remedy: If the product was removed, save and delete its webhook configuration. If it should be there, reinstall it.
commands:
  - run: oc get {{ cli(config) }} -o yaml > webhook.yaml
    note: Save the configuration
  - run: oc delete {{ cli(config) }}
    note: Delete it, only if the product was removed for good
  - run: oc rollout restart {{ cli(refusedBy(hookName)[0]) }}
    note: Make the Deployment try again now. By itself it can wait 16 minutes. Do the same for others that were refused
warning: Without the webhook, whatever it checked or changed is admitted as it is.
verify:
  run: oc get events -A --field-selector reason=FailedCreate
  expect: No new event names the webhook. A controller that was not restarted can wait this long before it tries again.
  within: 17m
references:
  - {title: Operators restart because of a faulty webhook, url: "https://access.redhat.com/solutions/6188881"}
  - {title: Admission webhooks and their failure policy, url: "https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/"}

tests:
  base:
    objects:
      MutatingWebhookConfiguration injector:
        webhooks: [{name: inject.example.com, failurePolicy: Fail, clientConfig: {service: {namespace: mesh, name: injector}}, rules: [{resources: [pods]}]}]
      Event shop/e:
        {type: Warning, reason: FailedCreate, lastTimestamp: now-2m, involvedObject: {kind: ReplicaSet, namespace: shop, name: api-1},
         message: 'failed calling webhook "inject.example.com": failed to call webhook: Post "https://injector.mesh.svc:443/": service "injector" not found'}
  fires:
    - {name: pods are refused, subject: MutatingWebhookConfiguration injector, says: [Service mesh/injector], severity: error}
    - name: only the operator's check shows it
      objects:
        Event shop/e: null
        KubeAPIServer.operator.openshift.io cluster:
          status:
            conditions:
              - {type: MutatingAdmissionWebhookConfigurationError, status: "True", reason: WebhookServiceNotFound,
                 message: 'inject.example.com: unable to find service injector.mesh: service "injector" not found'}
      subject: MutatingWebhookConfiguration injector
    - name: it covers only one add-on's resources, and only the API server's log shows it
      objects:
        Event shop/e: null
        MutatingWebhookConfiguration injector:
          webhooks:
            - name: inject.example.com
              failurePolicy: Fail
              clientConfig: {service: {namespace: mesh, name: injector}}
              rules: [{resources: [widgets]}]
      logs:
        openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: >-
          Failed calling webhook, failing closed inject.example.com: failed calling webhook "inject.example.com": service
          "injector" not found
      severity: warning
  silent:
    - name: the Service is back
      objects:
        Service mesh/injector: {}
    - name: failures of this webhook are ignored
      objects:
        MutatingWebhookConfiguration injector:
          webhooks:
            - name: inject.example.com
              failurePolicy: Ignore
              clientConfig: {service: {namespace: mesh, name: injector}}
              rules: [{resources: [pods]}]
    - name: its configuration has since been deleted
      objects:
        MutatingWebhookConfiguration injector: null
        ValidatingWebhookConfiguration other: {}
