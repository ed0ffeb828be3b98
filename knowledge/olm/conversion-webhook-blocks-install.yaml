id: olm.conversion-webhook-blocks-install
title: An operator cannot be installed because its CRD's conversion webhook does not answer
severity: error
confidence: proven
is: install-failing
supersedes: [olm.installplan-step-failed, olm.installplan-stuck, api.conversion-webhook-fails]

for: InstallPlan
let:
  subscriptions: first(list('Subscription', ns(object)), []).filter(s, first(s.status.installPlanRef, s.status.installplan).name == name(object))
  csvs: first(list('ClusterServiceVersion', ns(object)), []).filter(c, name(c) in object.spec.clusterServiceVersionNames)
  # Old plans linger. One counts while a Subscription names it, or while it is the last word on an unfinished CSV.
  current: >-
    size(subscriptions) > 0 || csvs.exists(c, !ready(c) && c.status.phase != 'Replacing'
    && !list('InstallPlan', ns(object)).exists(p, time(p) > time(object) && name(c) in p.spec.clusterServiceVersionNames))
  error: first(condition(object, 'Installed').message, object.status.message, condition(subscriptions[0], 'InstallPlanFailed').message)
  crd: ref('CustomResourceDefinition', capture(error, r'new CRD.s schema(?:\sfor)?\W+([\w.-]+)'))
when:
  - object.status.phase in ['Failed', 'Installing']
  - error.contains('conversion webhook for')
  - current
subjects: [crd, object]
affects: [subscriptions, csvs]
cite: [error, crd.spec.conversion.webhook.clientConfig.service]
since: condition(object, 'Installed')

summary: >-
  {{ brief(object.spec.clusterServiceVersionNames) }} cannot be installed in {{ ns(object) }}: OLM cannot list the resources of
  {{ first(name(crd), 'one of its CRDs') }}, because the CRD's conversion webhook fails.
explanation: >-
  Uninstalling an operator leaves its CRDs, still pointing at the webhook that the operator served. OLM must read the existing
  resources before it installs the operator, and they cannot be read until the operator runs. An upgrade that renames the
  webhook's Service ends the same way.
remedy: >-
  Back up the CRD and turn its conversion off. Then save the Subscription, delete it with its old and new CSVs and the plan, and create
  it again. OLM sets the webhook up anew.
commands:
  - oc get {{ cli(crd) }} -o yaml > crd.yaml
  - >-
    oc patch {{ cli(crd) }} --type merge -p '{"spec":{"conversion":{"strategy":"None","webhook":null}}}'
  - oc get subscriptions.operators.coreos.com {{ subscriptions.map(s, name(s)) }} -n {{ ns(object) }} -o yaml > subscription.yaml
  - oc delete subscriptions.operators.coreos.com {{ subscriptions.map(s, name(s)) }} -n {{ ns(object) }}
  - >-
    oc delete csv {{ distinct(subscriptions.flatMap(s, [s.status.currentCSV, s.status.installedCSV, csvs.find(c, name(c) ==
    s.status.currentCSV).spec.replaces]).filter(n, n != null)) }} -n {{ ns(object) }} --ignore-not-found
  - "oc delete {{ size(subscriptions) > 0 ? cli(object) : null }} --ignore-not-found"
  - "oc create -f {{ size(subscriptions) > 0 ? 'subscription.yaml' : null }} # first take any old startingCSV out of the file"
  - "oc get installplans -n {{ size(subscriptions) > 0 ? ns(object) : null }} # approve the new plan if it waits for that"
warning: >-
  While conversion is off, resources are served unconverted, and writing one can lose fields. Let nothing write them until the operator
  runs. It may come back at the head of its channel.
references:
  - title: The upstream report of this fault
    url: https://github.com/operator-framework/operator-lifecycle-manager/issues/2830

tests:
  base:
    objects:
      Subscription kv/kv: {status: {installPlanRef: {name: install-2}}}
      InstallPlan kv/install-2:
        spec: {clusterServiceVersionNames: [kv.v2]}
        status:
          phase: Failed
          message: 'error validating existing CRs against new CRD''s schema for "stores.example.com": error listing resources: conversion webhook for example.com/v1, Kind=Store failed: service "kv" not found'
  fires:
    - name: a reinstall over leftover CRDs
      subject: CustomResourceDefinition stores.example.com
  silent:
    - name: a later plan has taken over
      objects:
        Subscription kv/kv: {status: {installPlanRef: {name: install-3}}}
