id: olm.resource-has-wrong-type
title: A custom resource holds a value of the wrong type for its CRD
severity: error
confidence: proven
is: configuration
supersedes: [olm.resource-version-lags, olm.operator-cannot-decode]

for: custom
let:
  wrong: schemaViolations(object).filter(v, v.keyword == 'type')
  worst: wrong[0]
  csv: csvOf(object)
  # The same value in the type that the schema asks for, where that is plain.
  corrected: >-
    type(worst.value) in ['list', 'map'] ? null
    : worst.expected == 'boolean' ? capture(lower(worst.value), '^(?:true|false)$')
    : worst.expected in ['integer', 'number'] ? capture(worst.value, r'^-?(?:0|[1-9]\d*)$')
    : worst.expected == 'string' ? '"' + capture(worst.value, r'^[\w.-]+$') + '"' : null
  patch: >-
    '[{"op":"replace","path":"' + worst.pointer + '","value":' + corrected + '}]'
when:
  # These are large and numerous, and their schemas have never changed a type.
  - "!(apiGroup(object) in ['operators.coreos.com', 'apiserver.openshift.io', 'machineconfiguration.openshift.io'])"
  - size(wrong) > 0
group: object.kind + '.' + apiGroup(object)
affects: [csv, instances(crdOf(object)), "pods(csv).map(p, workload(p))"]
echoes: ['ailed to (?:list|watch) \*?\w+\.{{ object.kind }}\b']
cite: ["wrong.map(v, v.value)", worst.expected]

summary: >-
  {{ object }} has a value of type {{ type(worst.value) }} at {{ worst.path }}, where {{ object.apiVersion }} declares the type
  {{ worst.expected }}. An operator that reads this kind into typed fields cannot list it, and so reconciles no {{ object.kind }} at all.
explanation: >-
  The API server checks a resource against its schema on a write, never on a read. When an upgrade changes a field's type and
  nothing converts what is stored, the old value is served under the new version. One such value fails the decoding of the whole
  list. The operator's pod stays ready and the resources keep their last status, so everything looks healthy.
remedy: Keep the value and change its type. The operator picks the resources up by itself.
commands:
  - run: oc patch {{ cli(object) }} --type json -p {{ patch }}
    note: Give the value the type that the schema asks for
  - run: oc edit {{ cli(object) }}
    when: corrected == null
    note: Give the value the type that the schema asks for
verify:
  run: oc get {{ cli(object) }} -o yaml
  expect: The operator updates the resource's status again.
  within: 5m
references:
  - title: Versions in CustomResourceDefinitions
    url: https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definition-versioning/

tests:
  base:
    objects:
      CustomResourceDefinition queues.example.com:
        spec:
          group: example.com
          names: {kind: Queue}
          versions:
            - name: v1alpha1
              schema: {openAPIV3Schema: {properties: {spec: {properties: {depth: {type: string}}}}}}
            - name: v1
              schema:
                openAPIV3Schema:
                  properties:
                    spec:
                      properties:
                        depth: {type: integer}
                        ratio: {type: number}
                        port: {x-kubernetes-int-or-string: true}
                        extra: {type: object, x-kubernetes-preserve-unknown-fields: true}
      Queue.example.com shop/orders:
        spec: {depth: "25"}
  fires:
    - name: a number in quotes
      says: [spec.depth, 'depth: "25"', '"path":"/spec/depth","value":25']
    - name: a value with no plain conversion
      objects:
        Queue.example.com shop/orders: {spec: {depth: [1]}}
      says: [oc edit]
  silent:
    - name: the string under the version that declares a string
      objects:
        Queue.example.com shop/orders: {apiVersion: example.com/v1alpha1}
    - name: everything that a schema tolerates
      objects:
        Queue.example.com shop/orders:
          spec: {depth: 25, ratio: 1, port: http, extra: {any: "1"}, undeclared: x}
