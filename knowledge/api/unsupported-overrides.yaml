id: api.unsupported-overrides
title: A platform operator runs with unsupported overrides
severity: warning
confidence: proven
is: advice

for: custom
let:
  notice: condition(object, 'UnsupportedConfigOverridesUpgradeable')
when:
  - object.spec.unsupportedConfigOverrides != null && size(object.spec.unsupportedConfigOverrides) > 0
  - apiGroup(object).endsWith('operator.openshift.io')
adjust:
  - {when: "notice.status != 'False'", severity: info}
subjects: [object, operatorOf(object)]
cite: ["notice.status == 'False' ? notice : null", object.spec.unsupportedConfigOverrides]

summary: >-
  {{ object }} overrides {{ brief(object.spec.unsupportedConfigOverrides.map(key, key)) }} in an unsupported way{{
  notice.status == 'False' ? ', which blocks updates to the next minor version' : '' }}.
explanation: >-
  unsupportedConfigOverrides is laid over the configuration that the operator works out, without validation. It is meant for
  a workaround agreed with support, and a later release may read it differently or fail on it.
remedy: Check whether the workaround is still needed, and remove it.
commands:
  - run: oc get {{ cli(object) }} -o yaml > overrides.yaml
    note: Save the settings, and read what they override
  - run: oc patch {{ cli(object) }} --type json -p '[{"op":"remove","path":"/spec/unsupportedConfigOverrides"}]'
    note: Remove the overrides, only if the workaround is no longer needed
warning: The component restarts without the overridden settings.
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.spec.unsupportedConfigOverrides}'
  expect: It prints nothing, and the operator has rolled out the change.
  within: 20m
references:
  - title: The support policy for unmanaged operators
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/architecture/index#unmanaged-operators_architecture-installation"

tests:
  fires:
    - name: it blocks updates
      objects:
        KubeAPIServer.operator.openshift.io cluster:
          spec: {unsupportedConfigOverrides: {apiServerArguments: {max-requests-inflight: ["9000"]}}}
          status: {conditions: [{type: UnsupportedConfigOverridesUpgradeable, status: "False", message: "setting: [apiServerArguments]"}]}
      says: [overrides apiServerArguments, blocks updates]
      severity: warning
    - name: the operator does not object to it
      objects:
        KubeAPIServer.operator.openshift.io cluster:
          spec: {unsupportedConfigOverrides: {apiServerArguments: {max-requests-inflight: ["9000"]}}}
          status:
            conditions: [{type: UnsupportedConfigOverridesUpgradeable, status: "True", message: "setting: [apiServerArguments]"}]
      severity: info
  silent:
    - name: the field is empty
      objects:
        KubeAPIServer.operator.openshift.io cluster: {spec: {unsupportedConfigOverrides: {}}}
    - name: a resource that is not the platform's
      objects:
        Widget.example.com cluster:
          spec: {unsupportedConfigOverrides: {apiServerArguments: {max-requests-inflight: ["9000"]}}}
          status:
            conditions: [{type: UnsupportedConfigOverridesUpgradeable, status: "False", message: "setting: [apiServerArguments]"}]
