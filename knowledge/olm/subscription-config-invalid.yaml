id: olm.subscription-config-invalid
title: A Subscription's config makes its operator's Deployment invalid
severity: error
confidence: likely
is: configuration

for: ClusterServiceVersion
let:
  # OLM starts over after each failure, so the present message may be another.
  error: >-
    ([object.status.message] + object.status.conditions.reverse().take(4).map(c, c.message))
    .find(m, m.contains('install strategy failed') && m.contains('is invalid'))
  subscription: subscriptionsOf(object)[0]
  field: subscription.spec.config.find(key, error.contains('.' + key))
when:
  - "!(object.status.phase in ['Succeeded', 'Replacing', 'Deleting'])"
  - error != null && !error.contains('field is immutable')
  - field != null
subjects: [subscription, object]
cite: [error, "subscription.spec.config[field]"]

summary: "The API server refuses the Deployment of {{ name(object) }} in the field {{ field }}, which {{ subscription }} overrides."
explanation: >-
  OLM merges a Subscription's spec.config into the operator's Deployments. The Subscription is accepted without the checks that a
  Deployment must pass, such as a request within its limit, or a mount with its volume.
remedy: Correct spec.config.{{ field }}. If the CSV's reason stays InstallComponentFailedNoRetry, reinstall the operator.
commands:
  - run: oc edit {{ cli(subscription) }}
    note: Correct that field under spec.config
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
references:
  - title: Subscription, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/crds/subscription/

tests:
  base:
    objects:
      Subscription kv/kv: {spec: {config: {resources: {requests: {memory: 2Gi}, limits: {memory: 1Gi}}}}, status: {currentCSV: kv.v2}}
      ClusterServiceVersion kv/kv.v2:
        status:
          phase: Failed
          message: 'install strategy failed: Deployment.apps "kv" is invalid: spec.template.spec.containers[0].resources.requests: Invalid value: "2Gi"'
  fires:
    - name: a request above its limit
      says: [spec.config.resources]
      subject: Subscription kv/kv
  silent:
    - name: the config sets another field
      objects:
        Subscription kv/kv: {spec: {config: {resources: null, nodeSelector: {role: infra}}}}
    - name: it has succeeded since
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Succeeded}}
    - name: the field cannot be changed at all
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {message: "install strategy failed: kv is invalid: spec.resources: field is immutable"}}
