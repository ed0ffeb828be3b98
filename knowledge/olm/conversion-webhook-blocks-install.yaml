id: olm.conversion-webhook-blocks-install
title: An operator cannot be installed because its CRD's conversion webhook does not answer
severity: error
confidence: proven
is: install-failing
supersedes: [olm.installplan-step-failed, olm.installplan-stuck, api.conversion-webhook-fails]

for: InstallPlan
let:
  subscriptions: subscriptionsOf(object)
  csvs: csvsOf(object)
  error: installError(object)
  crd: ref('CustomResourceDefinition', capture(error, r'new CRD.s schema(?:\sfor)?\W+([\w.-]+)'))
  stalled: stalledSubscriptions(object)
when:
  - object.status.phase in ['Failed', 'Installing']
  - error.contains('conversion webhook for')
  - isCurrentPlan(object)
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
  - run: oc get {{ cli(crd) }} -o yaml > crd.yaml
    note: Save the CRD
  - run: oc patch {{ cli(crd) }} --type merge -p '{"spec":{"conversion":{"strategy":"None","webhook":null}}}'
    note: Turn conversion off, only if the webhook cannot be brought back
    destructive: true
  - {use: "reinstallOperator(stalled, csvNames(stalled), object)"}
warning: >-
  While conversion is off, resources are served unconverted, and writing one can lose fields. Let nothing write them until the operator
  runs. It may come back at the head of its channel.
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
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
    - name: a retry went through
      objects:
        InstallPlan kv/install-2: {status: {phase: Complete}}
    - name: it failed for another reason
      objects:
        InstallPlan kv/install-2: {status: {conditions: null, message: "error creating role kv: Role is invalid"}}
      instead: [olm.installplan-step-failed]
