id: api.webhook-unanswered
title: An admission webhook does not answer, and the writes that it covers are refused
severity: error
confidence: likely
is: admission

for: cluster
each: >-
  ((list('ClusterOperator') + list('ClusterVersion') + list('MachineConfigPool') + list('Deployment') + list('Namespace')
  + list('InstallPlan')).flatMap(o, failing(o))
  + recentWarnings('20m').filter(e, repeats(e) >= 3 && e.contains('failed calling '))
  + hits(closed).filter(l, within(l, '10m') && count([l], '15m') >= 3))
  .filter(s, s.matches(r'failed calling (admission )?webhook') && !s.matches(r'x509: |service \\?"[\w-]+\\?" not found'))
logs:
  closed: {pattern: 'Failed calling webhook, failing closed (?<hook>[\w.-]+)', namespace: openshift-kube-apiserver}
let:
  hookName: capture(item, r'failed calling (?:admission )?webhook \\?"([\w.-]+)')
  config: webhookConfiguration(hookName)
  hook: config.webhooks.find(h, h.name == hookName)
  backend: webhookBackend(hook, item)
  service: ref('Service', backend.namespace, backend.name)
  serving: ifCollected(pods(service)).filter(p, ready(p))
  isEmpty: item.contains('no endpoints available')
  isNotFound: item.contains('the server could not find the requested resource')
  complainant: ifCollected(list('ClusterOperator')).find(o, failing(o).exists(c, c.contains(hookName)))
  isBroad: coversCommonKinds(hook)
  blocksItself: >-
    isEmpty && size(serving) == 0 && refusedBy(hookName).exists(d, ns(d) == ns(service) && service.spec.selector != null
    && service.spec.selector.all(key, d.spec.template.metadata.labels[key] == service.spec.selector[key]))
when:
  - hookName != null && hook.failurePolicy != 'Ignore'
unless:
  # It has been put right since: a pod serves again, or the webhook is gone.
  - serving.exists(p, isEmpty || item.status == null && time(condition(p, 'Ready')) > time(item))
  - webhookWasRemoved(config, item)
adjust:
  - {when: "(installing() || updating()) && within(first(item.first, item.firstTimestamp, item), '10m')", severity: info}
  - {when: "!isBroad && type(item) == 'line'", severity: warning}
  - {when: blocksItself, confidence: proven}
group: first(service, hookName)
subjects: [config, service, "config == null ? first(complainant, ref('ClusterOperator', 'kube-apiserver')) : null"]
echoes: ['failed calling (admission )?webhook \\?"{{ hookName }}', '{{ hookName }}: (dial tcp|context deadline|EOF)']
cite: [item, hook.failurePolicy]

summary: >-
  The API server gets {{ isNotFound ? '"not found"' : 'no answer' }} from the webhook {{ hookName }}{{ service == null ? '' : ' at ' + service }}, and refuses every request that it covers.
  {{ isNotFound ? 'Its configuration names a path that the running version does not serve.'
  : blocksItself ? 'It also refuses its own pods, so it cannot recover by itself.'
  : isEmpty ? 'No ready pod stands behind it.' : size(serving) > 0 ? 'Its pods are ready, so they are overloaded or something blocks the way to them.' : '' }}
explanation: >-
  With the failure policy Fail, a write is refused unless the webhook allows it in time. The call goes from the
  control-plane hosts to the webhook's pods, so a NetworkPolicy must admit the host network. A webhook that covers pods in
  its own namespace can block its own replacement, and then never recovers by itself.
remedy: >-
  {{ isNotFound ? 'Make the configuration match the version that runs, or remove the entry if an older version left it behind.'
  : "Bring the webhook's pods back, or open the way to them." }} If that takes writes which the webhook blocks, save and delete
  its configuration, and restore it afterwards.
commands:
  - run: oc get validatingwebhookconfigurations,mutatingwebhookconfigurations
    when: config == null
    note: Find the webhook's configuration
  - run: oc describe {{ cli(service) }}
    note: See whether its Service has endpoints
  - run: oc get pods,networkpolicy -n {{ backend.namespace }}
    note: Look at its pods, and at policies that could block them
  - run: oc get {{ cli(config) }} -o yaml > webhook.yaml
    when: isBroad
    note: Save the configuration
  - run: oc delete {{ cli(config) }}
    when: isBroad
    note: Delete it, only if the webhook blocks its own repair
  - run: oc rollout restart {{ cli(refusedBy(hookName)[0]) }}
    note: Make the Deployment try again now. By itself it can wait 16 minutes. Do the same for others that were refused
  - run: oc create -f webhook.yaml
    when: isBroad
    note: If it was deleted, restore it once the webhook answers again
warning: Without the webhook, whatever it checked or changed is admitted as it is.
verify:
  run: oc get events -A --field-selector reason=FailedCreate
  expect: No new event names the webhook. A controller that was not restarted can wait this long before it tries again.
  within: 17m
collect:
  - run: oc adm inspect {{ 'ns/' + backend.namespace }}
    note: Its pods' logs show why the webhook does not answer
references:
  - {title: Operators restart because of a faulty webhook, url: "https://access.redhat.com/solutions/6188881"}
  - {title: Admission webhooks and their failure policy, url: "https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/"}

tests:
  base:
    objects:
      ValidatingWebhookConfiguration policy:
        webhooks: [{name: check.example.com, failurePolicy: Fail, clientConfig: {service: {namespace: policy, name: checker}}, rules: [{resources: [pods]}]}]
      Service policy/checker: {spec: {selector: {app: checker}}}
    logs:
      openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: >-
        now-3m 5x Failed calling webhook, failing closed check.example.com: failed calling webhook "check.example.com": no endpoints available for service "checker"
  fires:
    - {name: no pods, subject: ValidatingWebhookConfiguration policy, says: [No ready pod], severity: error}
    - name: it refuses its own pods
      objects:
        Deployment policy/checker:
          spec: {template: {metadata: {labels: {app: checker}}}}
          status:
            conditions:
              - {type: ReplicaFailure, status: "True", message: 'failed calling webhook "check.example.com": no endpoints available for service "checker"'}
      confidence: proven
      says: [refuses its own pods, oc rollout restart deployment/checker -n policy]
    - name: ready pods time out
      objects:
        Pod policy/checker-1: {metadata: {labels: {app: checker}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
        ClusterOperator network:
          status: {conditions: [{type: Degraded, status: "True", message: 'failed calling webhook "check.example.com": context deadline exceeded'}]}
      says: [blocks the way]
    - name: it answers 404, and only an operator tells of it
      partial: true
      logs: {openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: started}
      objects:
        ClusterOperator cluster-api:
          status: {conditions: [{type: Degraded, status: "True", message: 'failed calling webhook "old.example.com": the server could not find the requested resource'}]}
      subject: ClusterOperator cluster-api
      says: [does not serve, oc get validatingwebhookconfigurations]
    - name: its pods are being moved by an update
      objects:
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
    - name: it covers only one add-on's resources
      objects:
        ValidatingWebhookConfiguration policy:
          webhooks:
            - name: check.example.com
              failurePolicy: Fail
              clientConfig: {service: {namespace: policy, name: checker}}
              rules: [{resources: [widgets]}]
      severity: warning
  silent:
    - name: its pod is back
      objects:
        Pod policy/checker-1: {metadata: {labels: {app: checker}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    - name: it fails open
      logs:
        openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: >-
          now-3m 5x Failed calling webhook, failing open check.example.com: failed calling webhook "check.example.com": context deadline exceeded
    - name: failures of this webhook are ignored
      objects:
        ValidatingWebhookConfiguration policy:
          webhooks:
            - name: check.example.com
              failurePolicy: Ignore
              clientConfig: {service: {namespace: policy, name: checker}}
              rules: [{resources: [pods]}]
    - name: its configuration has since been deleted
      objects:
        ValidatingWebhookConfiguration policy: null
        ValidatingWebhookConfiguration other: {}
