id: certificate.trusted-authority-expired
title: Every authority in a CA bundle that the cluster was given has expired
severity: warning
confidence: likely
is: certificate
causes: [name-resolution]

for: [Proxy, Image.config.openshift.io, OAuth]
each: >-
  ([object.spec.trustedCA.name, object.spec.additionalTrustedCA.name]
  + object.spec.identityProviders.map(p, first(p.ldap, p.openID, p.gitlab, p.github, p.keystone, p.basicAuth, p.requestHeader).ca.name))
  .filter(n, size(n) > 0).map(n, ref('ConfigMap', 'openshift-config', n))
let:
  # An old root beside its successor is normal.
  key: item.data.find(k, size(certificates(item.data[k])) > 0 && certificates(item.data[k]).all(c, age(c.notAfter) > 0))
  last: certificates(item.data[key]).sortBy(c, c.notAfter)[-1]
  complaints: operatorComplaints().filter(c, c.blamesExpiryOf(last))
when:
  - key != null
adjust:
  - {when: size(complaints) > 0, severity: error, confidence: proven}
  - {when: "olderThan(last.notAfter, '30d')", severity: info}
subjects: [item, object]
echoes: ['certificate has expired[^\n]* is after {{ last.notAfter }}']
cite: ["complaints[0]", "item.data[key]"]

summary: >-
  {{ object }} trusts {{ key }} in {{ item }}, whose last authority, {{ last.subject }}, expired {{ ago(last.notAfter) }} ago.
explanation: >-
  A server's certificate is valid only while the authority above it is. Connections to the proxy, registry or identity
  provider fail even if its own certificate was renewed.
remedy: Add the authority's present certificate to the bundle, or remove the bundle if it is no longer needed.
commands:
  - run: oc set data {{ cli(item) }} --from-file={{ key + '=ca.pem' }}
    note: Replace the bundle with a local file ca.pem, which must hold every authority that is still needed
warning: Changing the Proxy's bundle may reboot the nodes.
verify:
  run: oc get clusteroperators
  expect: No operator reports an expired certificate.
  within: 20m
references:
  - {title: Configuring a custom PKI, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/configuring_network_settings/index#nw-proxy-configure-object_configuring-a-custom-pki"}

tests:
  base:
    objects:
      Proxy cluster: {spec: {trustedCA: {name: corporate}}}
      ConfigMap openshift-config/corporate:
        data:
          # corporate-root, 2015-06-04 to 2025-05-29
          ca-bundle.crt: |
            -----BEGIN CERTIFICATE-----
            MIHeMIGRoAMCAQICAQEwBQYDK2VwMBkxFzAVBgNVBAMMDmNvcnBvcmF0ZS1yb290
            MB4XDTE1MDYwNDEyMDAwMFoXDTI1MDUyOTEyMDAwMFowGTEXMBUGA1UEAwwOY29y
            cG9yYXRlLXJvb3QwKjAFBgMrZXADIQATUtj71WUWuDcZ19THuxuGDVBAPeMc7M6i
            ckVHOvKxRDAFBgMrZXADQQDG+9PKpqwmoF32Qyuz6+fJZEMwP8sTnB3g4JqAcsBR
            iwqEtCP1eZUM1uSRqOH8+MXbOIAaZAdExYv/cIKmRdkB
            -----END CERTIFICATE-----
  fires:
    - name: the only root
      says: [corporate-root]
      severity: warning
    - name: an operator fails on this very date
      objects:
        ClusterOperator insights:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: "x509: certificate has expired or is not yet valid: current time is after 2025-05-29T12:00:00Z"
      severity: error
      confidence: proven
  silent:
    - name: no longer named
      objects:
        Proxy cluster: {spec: {trustedCA: {name: ""}}}
    - name: the bundle is empty
      objects:
        ConfigMap openshift-config/corporate: {data: {ca-bundle.crt: ""}}
