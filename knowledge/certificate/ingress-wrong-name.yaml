id: certificate.ingress-wrong-name
title: The routers' certificate does not cover the applications' domain
severity: error
confidence: likely
is: certificate

for: cluster
let:
  controller: defaultIngressController()
  secret: routerSecretOf(controller)
  leaf: certificates(secret.data['tls.crt'])[0]
  complaints: >-
    routeComplaints().filter(c, c.matches(
    r'(RouterCerts|RouteEndpoint|RouteCheck|RouteHealth|RouteStatus|canary)[^\n]*certificate (is valid for|is not valid for any names|relies on legacy Common Name)'))
  wildcard: "'*.' + first(controller.status.domain, ref('Ingress.config.openshift.io', 'cluster').spec.domain, 'apps.<cluster domain>')"
when:
  - size(complaints) > 0
unless:
  - complaints.matches(r'is valid for (api|kubernetes|oauth-openshift\.openshift-authentication\.svc)') && !complaints.contains('could not validate route hostname')
adjust:
  - {when: "complaints.all(c, within(c, '5m'))", severity: info}
  - {when: "leaf != null && !(wildcard in leaf.dnsNames)", confidence: proven}
subjects: [secret, controller]
affects: ["routeUsers()"]
echoes: ['certificate is valid for [^\n]*, not [\w-]+\.apps\.', 'relies on legacy Common Name']
cite: [complaints.take(2), "routerCertificate(controller, secret)"]

summary: >-
  Routes are served with a certificate that does not name {{ wildcard }}.
  {{ leaf == null ? '' : 'The one in ' + secret + ' names ' + first(brief(leaf.dnsNames), 'no host') + '.' }}
explanation: >-
  The certificate needs the wildcard among its subject alternative names; a common name alone is not accepted, and a
  wildcard covers one label only. If the Secret has the right name, something else answers for the domain, such as a load
  balancer that ends TLS.
remedy: Have the certificate issued again with {{ wildcard }} as an alternative name, and replace it in the Secret.
commands:
  - run: (umask 077; oc get secret {{ name(secret) }} -n openshift-ingress -o yaml > old-secret.yaml)
    note: Save the Secret, and keep the file private since it holds the key
  - run: >-
      oc create secret tls {{ name(secret) }} -n openshift-ingress --cert=chain.pem --key=key.pem --dry-run=client -o yaml | oc
      replace -f -
    note: Store the new certificate and its key, from local files chain.pem and key.pem
verify:
  run: oc get clusteroperator ingress authentication console
  expect: All three are available, and none is degraded.
  within: 10m
references:
  - {title: Replacing the default ingress certificate, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/security_and_compliance/index#replacing-default-ingress"}

tests:
  base:
    objects:
      IngressController openshift-ingress-operator/default: {spec: {defaultCertificate: {name: wildcard}}, status: {domain: apps.example.com}}
  fires:
    - name: a wildcard one level too high
      objects:
        ClusterOperator console:
          status: {conditions: [{type: Available, status: "False", message: "RouteHealthAvailable: x509: certificate is valid for *.example.com, not console.apps.example.com"}]}
        Secret openshift-ingress/wildcard:
          data:
            # *.example.com, 2025-05-22 to 2026-03-28
            tls.crt: |
              -----BEGIN CERTIFICATE-----
              MIH6MIGtoAMCAQICAQEwBQYDK2VwMBgxFjAUBgNVBAMMDSouZXhhbXBsZS5jb20w
              HhcNMjUwNTIyMTIwMDAwWhcNMjYwMzI4MTIwMDAwWjAYMRYwFAYDVQQDDA0qLmV4
              YW1wbGUuY29tMCowBQYDK2VwAyEAhas8EsyWg5sccodndEcNzGU3d3+Wpr8c0BaY
              V01/WPCjHDAaMBgGA1UdEQQRMA+CDSouZXhhbXBsZS5jb20wBQYDK2VwA0EAKQBH
              fDBQbxGvWLM7i2B9+ABunxk/m91eyrZBQIsZBEvfKRfJQCDhmdkEDH+uCYYGg2m7
              SQ+/cj7OWxzHBsLxCA==
              -----END CERTIFICATE-----
      says: ["names *.example.com"]
      confidence: proven
    - name: the routers are still rolling out
      objects:
        ClusterOperator console:
          status:
            conditions:
              - type: Available
                status: "False"
                message: "RouteHealthAvailable: x509: certificate is valid for *.example.com, not console.apps.example.com"
                lastTransitionTime: now-2m
        Secret openshift-ingress/wildcard:
          data:
            tls.crt: |
              -----BEGIN CERTIFICATE-----
              MIH6MIGtoAMCAQICAQEwBQYDK2VwMBgxFjAUBgNVBAMMDSouZXhhbXBsZS5jb20w
              HhcNMjUwNTIyMTIwMDAwWhcNMjYwMzI4MTIwMDAwWjAYMRYwFAYDVQQDDA0qLmV4
              YW1wbGUuY29tMCowBQYDK2VwAyEAhas8EsyWg5sccodndEcNzGU3d3+Wpr8c0BaY
              V01/WPCjHDAaMBgGA1UdEQQRMA+CDSouZXhhbXBsZS5jb20wBQYDK2VwA0EAKQBH
              fDBQbxGvWLM7i2B9+ABunxk/m91eyrZBQIsZBEvfKRfJQCDhmdkEDH+uCYYGg2m7
              SQ+/cj7OWxzHBsLxCA==
              -----END CERTIFICATE-----
      severity: info
  silent:
    - name: the API server answers for the domain
      objects:
        ClusterOperator console:
          status: {conditions: [{type: Available, status: "False", message: "RouteHealthAvailable: x509: certificate is valid for api-int.example.com, not console.apps.example.com"}]}
    - name: the route times out
      objects:
        ClusterOperator console:
          status: {conditions: [{type: Available, status: "False", message: "RouteHealthAvailable: context deadline exceeded"}]}
        Secret openshift-ingress/wildcard:
          data:
            tls.crt: |
              -----BEGIN CERTIFICATE-----
              MIH6MIGtoAMCAQICAQEwBQYDK2VwMBgxFjAUBgNVBAMMDSouZXhhbXBsZS5jb20w
              HhcNMjUwNTIyMTIwMDAwWhcNMjYwMzI4MTIwMDAwWjAYMRYwFAYDVQQDDA0qLmV4
              YW1wbGUuY29tMCowBQYDK2VwAyEAhas8EsyWg5sccodndEcNzGU3d3+Wpr8c0BaY
              V01/WPCjHDAaMBgGA1UdEQQRMA+CDSouZXhhbXBsZS5jb20wBQYDK2VwA0EAKQBH
              fDBQbxGvWLM7i2B9+ABunxk/m91eyrZBQIsZBEvfKRfJQCDhmdkEDH+uCYYGg2m7
              SQ+/cj7OWxzHBsLxCA==
              -----END CERTIFICATE-----
