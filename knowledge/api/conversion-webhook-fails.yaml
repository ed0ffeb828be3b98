id: api.conversion-webhook-fails
title: A custom resource cannot be read because its conversion webhook fails
severity: error
confidence: likely
is: admission

for: cluster
each: >-
  ((list('ClusterOperator') + list('ClusterVersion') + list('Namespace') + list('InstallPlan') + list('Subscription')).flatMap(o, failing(o))
  + recentWarnings('20m').filter(e, repeats(e) >= 3 && e.contains('conversion webhook for '))
  + (hits(cache) + hits(collector)).filter(l, within(l, '10m') && count([l], '15m') >= 3))
  .filter(s, s.contains('conversion webhook for '))
logs:
  cache: {pattern: 'conversion webhook for (?<api>\S+ Kind=\w+) failed', namespace: openshift-kube-apiserver}
  collector: {pattern: 'conversion webhook for (?<api>\S+ Kind=\w+) failed', namespace: openshift-kube-controller-manager}
let:
  api: capture(item, r'conversion webhook for (?<group>[\w.-]+)/\w+, Kind=(?<kind>\w+)')
  crd: ifCollected(list('CustomResourceDefinition').find(c, c.spec.group == api.group && c.spec.names.kind == api.kind))
  backend: first(crd.spec.conversion.webhook.clientConfig.service, capture(item, r'https://(?<name>[\w-]+)\.(?<namespace>[\w-]+)\.svc'), null)
  service: ref('Service', backend.namespace, backend.name)
  isGone: item.matches(r'service \\?"[\w-]+\\?" not found')
when:
  - api != null && crd.spec.conversion.strategy != 'None'
unless:
  - (isGone || item.contains('no endpoints')) && pods(service).exists(p, ready(p))
adjust:
  - {when: "isGone || item.contains('x509: ')", confidence: proven}
group: first(service, api.group)
subjects: [crd, service, "crd == null ? ref('ClusterOperator', 'kube-apiserver') : null"]
echoes: ['conversion webhook for {{ api.group }}/', '{{ name(crd) }}: (unable to find service|dial tcp|tls|x509)', 'GarbageCollectorSyncFailed']
cite: [item, crd.spec.conversion.webhook.clientConfig.service, "alerts('GarbageCollectorSyncFailed').take(1)"]

summary: >-
  {{ api.kind }} resources of {{ api.group }} cannot be read, because their conversion webhook{{ service == null ? '' : ' at ' + service }}
  {{ isGone ? 'no longer exists' : item.contains('x509: ') ? 'has a certificate that the API server does not accept' : 'fails' }}.
explanation: >-
  A CRD with several versions has a webhook convert between them, and no failure policy gets round it. While it fails the
  resources cannot be listed, which also stops the garbage collector, quota accounting, namespace deletion and OLM's check
  of an upgrade. The usual cause is an operator that was removed while its CRD and resources stayed.
remedy: >-
  Repair or reinstall the operator that serves the webhook.{{ isGone ? ' Its Service is gone. If the operator was removed for good, turn
  conversion off, then save and delete the resources and the CRD.' : '' }}
commands:
  - run: oc get pods -n {{ backend.namespace }}
    note: See whether the operator still runs
  - run: oc get {{ cli(crd) }} -o yaml > crd.yaml
    when: isGone
    note: Save the CRD
  - run: oc patch {{ cli(crd) }} --type merge -p '{"spec":{"conversion":{"strategy":"None","webhook":null}}}'
    when: isGone
    note: Turn conversion off, only if the operator is gone for good
warning: "{{ isGone ? 'With conversion off, resources are served unconverted, and writing one back can lose fields.' : '' }}"
verify:
  run: oc get {{ name(crd) }} -A
  expect: The command lists the resources, or says that the type is gone, with no webhook error.
  within: 2m
references:
  - {title: Versions and conversion of custom resources, url: "https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definition-versioning/"}

tests:
  base:
    objects:
      CustomResourceDefinition widgets.example.com:
        spec: {group: example.com, names: {kind: Widget}, conversion: {strategy: Webhook, webhook: {clientConfig: {service: {namespace: widgets, name: converter}}}}}
    logs:
      openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: >-
        now-2m 9x failed to list example.com/v1, Kind=Widget: conversion webhook for example.com/v1beta1, Kind=Widget failed: service "converter" not found
  fires:
    - {name: its operator was removed, subject: CustomResourceDefinition widgets.example.com, says: [no longer exists], confidence: proven}
    - name: the garbage collector meets it
      logs:
        openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: ""
        openshift-kube-controller-manager/kcm-a/kube-controller-manager: >-
          now-2m 9x failed to list example.com/v1, Kind=Widget: conversion webhook for example.com/v1beta1, Kind=Widget failed:
          service "converter" not found
  silent:
    - name: conversion has been turned off
      objects:
        CustomResourceDefinition widgets.example.com: {spec: {conversion: {strategy: None, webhook: null}}}
    - name: its Service and pod are back
      objects:
        Service widgets/converter: {spec: {selector: {app: converter}}}
        Pod widgets/converter:
          metadata: {labels: {app: converter}}
          status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
