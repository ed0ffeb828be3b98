id: api.operator-unmanaged
title: A platform operator has been told not to manage its component
severity: warning
confidence: proven
is: configuration

for: custom
let:
  operator: operatorOf(object)
when:
  - object.spec.managementState == 'Unmanaged'
  - apiGroup(object).endsWith('operator.openshift.io') && ns(object) == null
  # These are documented ways of keeping one's own samples and storage classes.
  - "!(apiGroup(object) == 'samples.operator.openshift.io' || object.kind == 'ClusterCSIDriver')"
subjects: [object, operator]
cite: [object.spec.managementState, "operator.status.conditions.filter(c, c.reason == 'Unmanaged').take(1)"]

summary: "{{ object }} is Unmanaged, so its operator neither updates nor repairs it, and its status cannot be trusted."
explanation: >-
  Unmanaged is meant for a short repair by hand. While it stays, configuration changes and renewed certificates do not reach
  the component, a cluster update waits for it for ever, and the cluster is unsupported.
remedy: Find out which change by hand it protects, then set it back to Managed.
commands:
  - run: oc patch {{ cli(object) }} --type json -p '[{"op":"replace","path":"/spec/managementState","value":"Managed"}]'
    note: Set it back to Managed, only once the changes made by hand are no longer needed
warning: The operator undoes every change that was made by hand.
verify:
  run: oc get clusteroperator {{ name(operator) }}
  expect: The operator is available, and neither progressing nor degraded.
  within: 15m
references:
  - title: The support policy for unmanaged operators
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/architecture/index#unmanaged-operators_architecture-installation"

tests:
  fires:
    - name: a workaround never undone
      objects:
        DNS.operator.openshift.io default: {spec: {managementState: Unmanaged}}
  silent:
    - name: a registry that was removed, and samples kept by hand
      objects:
        Config.imageregistry.operator.openshift.io cluster: {spec: {managementState: Removed}}
        Config.samples.operator.openshift.io cluster: {spec: {managementState: Unmanaged}}
    - name: an add-on's own resource, for which Unmanaged is a normal setting
      objects:
        ClusterLogging.logging.openshift.io openshift-logging/instance: {spec: {managementState: Unmanaged}}
