id: logging.loki-storage-invalid
title: A LokiStack's object storage settings are missing or invalid
severity: error
confidence: proven
is: configuration
supersedes: [generic.failing-condition]

for: LokiStack.loki.grafana.com
let:
  refusal: object.status.conditions.find(c, c.type == 'Degraded' && c.status == 'True' && c.reason.contains('ObjectStorage'))
  secret: "refusal.reason.endsWith('Secret') ? ref('Secret', ns(object), object.spec.storage.secret.name) : null"
when:
  - refusal != null
subjects: [object, secret]
cite: [refusal, object.spec.storage.secret]
since: refusal

summary: "{{ object }} is not rolled out, because {{ first(secret, 'a setting of its object storage') }} is {{ refusal.reason.startsWith('Missing') ? 'missing' : 'invalid' }}."
explanation: >-
  Loki keeps logs in a bucket. The operator deploys or changes nothing until the Secret that describes the bucket is in the
  stack's namespace with the keys of its type, along with any CA ConfigMap and a valid schema.
remedy: Create or correct what the message names.
commands:
  - run: oc describe {{ cli(first(secret, object)) }}
    note: See what is there now
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions[?(@.type=="Ready")].status}'
  expect: It prints True.
  within: 10m
references:
  - {title: Trusting the CA of Loki's object storage, url: "https://access.redhat.com/solutions/7006107", when: "refusal.reason.contains('CAConfigMap')"}
  - title: Configuring LokiStack storage
    url: https://docs.redhat.com/en/documentation/red_hat_openshift_logging/latest/html/configuring_logging/configuring-lokistack-storage

tests:
  base:
    objects:
      LokiStack.loki.grafana.com openshift-logging/loki:
        spec: {storage: {secret: {name: bucket}}}
        status: {conditions: [{type: Degraded, status: "True", reason: MissingObjectStorageSecret, message: Missing object storage secret}]}
  fires:
    - {name: no Secret, says: [Secret openshift-logging/bucket is missing]}
  silent:
    - name: created since
      objects:
        LokiStack.loki.grafana.com openshift-logging/loki: {status: {conditions: [{type: Degraded, status: "False", reason: MissingObjectStorageSecret}]}}
