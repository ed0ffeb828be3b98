id: olm.resource-fails-validation
title: An operator's resource no longer passes its CRD's validation
severity: warning
confidence: proven
is: advice

for: custom
let:
  broken: schemaViolations(object).filter(v, v.keyword != 'type' && !v.path.startsWith('status'))
  worst: broken[0]
when:
  # The platform migrates its own resources.
  - "!apiGroup(object).endsWith(['openshift.io', 'k8s.io', 'coreos.com', 'ovn.org']) || csvOf(object) != null"
  - size(broken) > 0
group: object.kind + '.' + apiGroup(object)
cite: ["broken.map(v, v.value)", worst.expected]

summary: >-
  {{ object }} breaks the `{{ worst.keyword }}` rule that its CRD sets for {{ worst.path }}. It can still be read, but updates to
  it may be refused.
explanation: >-
  A newer CRD can be stricter than the one under which a resource was stored. The resource is served as it is, but the API server
  may refuse a write until it conforms, and that includes the operator's own. OLM also checks existing resources before it updates
  a CRD, so the operator's next upgrade can fail on it.
remedy: Correct {{ brief(broken.map(v, v.path)) }} to fit the schema.
commands:
  - run: oc edit {{ cli(object) }}
    note: Correct those fields
verify:
  run: oc get {{ cli(object) }} -o yaml | oc replace --dry-run=server -f -
  expect: The API server accepts it.
  within: 1m
references:
  - title: Versions in CustomResourceDefinitions
    url: https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definition-versioning/

tests:
  base:
    objects:
      ClusterServiceVersion shop/queues.v2.0.0:
        spec: {customresourcedefinitions: {owned: [{name: queues.example.com, kind: Queue}]}}
      CustomResourceDefinition queues.example.com:
        spec:
          group: example.com
          names: {kind: Queue}
          versions:
            - name: v1
              schema: {openAPIV3Schema: {properties: {spec: {properties: {mode: {type: string, enum: [Fast, Safe]}}}}}}
      Queue.example.com shop/orders:
        spec: {mode: legacy}
  fires:
    - name: a value that the enum has dropped
      says: [spec.mode, "mode: legacy"]
  silent:
    - name: an allowed value
      objects:
        Queue.example.com shop/orders: {spec: {mode: Safe}}
    - name: the platform migrates its own resources
      objects:
        Queue.example.com shop/orders: null
        CustomResourceDefinition queues.config.openshift.io:
          spec:
            group: config.openshift.io
            names: {kind: Queue}
            versions: [{name: v1, schema: {openAPIV3Schema: {properties: {spec: {properties: {mode: {enum: [Fast]}}}}}}}]
        Queue.config.openshift.io cluster: {spec: {mode: legacy}}
