id: mco.ca-bundle-invalid
title: A trusted CA bundle is not valid PEM, so no machine config is rendered
severity: error
confidence: proven
is: configuration

for: ClusterOperator
let:
  failure: condition(object, 'Degraded')
  named: capture(failure, r"configmap (?<project>[\w-]+)/(?<name>[\w.-]+) doesn't have a valid PEM bundle")
  bundle: ref('ConfigMap', named.project, named.name)
when:
  - name(object) == 'machine-config' && failure.status == 'True' && named != null
subjects: [bundle]
affects: [object]
echoes: ['{{ named.name }}.*(PEM|certificate)']
cite: [failure]
since: failure

summary: "{{ bundle }} holds no certificate that can be read, so the machine config operator stops before it renders anything."
explanation: >-
  The operator copies openshift-config/user-ca-bundle, and the proxy's trusted CA, to every node. The key `ca-bundle.crt` must hold PEM
  certificates. DER, base64 of PEM, or lines that were joined or indented in pasting are refused.
remedy: Put the PEM certificates under `ca-bundle.crt`.
commands:
  - run: oc get {{ cli(bundle) }} -o yaml > configmap.yaml
    note: Save the ConfigMap
  - run: oc set data {{ cli(bundle) }} --from-file ca-bundle.crt=FILE
    note: Put the certificates in
    fill: {FILE: a PEM file with all the CA certificates}
warning: This replaces all the certificates, so the file must hold every CA that is needed. On older releases the nodes then reboot in turn.
verify:
  run: oc get clusteroperator machine-config
  expect: The operator is available and not degraded.
  within: 15m
references:
  - {title: The machine config operator's certificates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/security_and_compliance/index#cert-types-machine-config-operator-certificates"}

tests:
  fires:
    - name: pasted badly
      objects:
        ClusterOperator machine-config:
          status: {conditions: [{type: Degraded, status: "True", message: "configmap openshift-config/user-ca-bundle doesn't have a valid PEM bundle"}]}
      subject: ConfigMap openshift-config/user-ca-bundle
      says: [valid PEM bundle]
  silent:
    - name: degraded for another reason
      objects: {ClusterOperator machine-config: {status: {conditions: [{type: Degraded, status: "True", message: pool worker is not ready}]}}}
