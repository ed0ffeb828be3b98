id: olm.catalog-spec-invalid
title: A CatalogSource does not say where its content is
severity: error
confidence: proven
is: catalog-down

for: CatalogSource
when:
  - object.status.reason in ['SpecInvalidError', 'ConfigMapError']
  - "!ready(object)"
subjects: [object, "ref('ConfigMap', ns(object), object.spec.configMap)"]
echoes: ['{{ name(object) }}/{{ ns(object) }}|{{ ns(object) }}/{{ name(object) }}\b|catalog {{ name(object) }} ']
cite: [object.status.message, object.status.reason]

summary: "OLM starts no pod for {{ object }}: {{ first(object.status.message, object.status.reason) }}"
explanation: >-
  A catalog of type grpc needs an image or an address, and one of type configmap needs a ConfigMap that exists in its namespace.
remedy: Correct spec.sourceType and the field that goes with it.
commands:
  - run: oc edit {{ cli(object) }}
    note: Correct spec.sourceType, and its image, address or configMap
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.connectionState.lastObservedState}'
  expect: It prints READY.
  within: 5m
references:
  - {title: Troubleshooting a CatalogSource, url: "https://github.com/operator-framework/olm-docs/blob/master/content/en/docs/Troubleshooting/catalogsource.md"}

tests:
  base:
    objects:
      CatalogSource olm/vendor:
        status: {reason: SpecInvalidError, message: "image and address unset: at least one must be set for sourcetype: grpc"}
  fires:
    - name: neither image nor address
      says: [image and address unset]
  silent:
    - name: only the polling interval is wrong
      objects:
        CatalogSource olm/vendor: {status: {reason: InvalidIntervalError}}
    - name: the reason has outlived the fault
      objects:
        CatalogSource olm/vendor: {status: {connectionState: {lastObservedState: READY}}}
