id: certificate.custom-expired
title: A certificate supplied for the API, a component's route or an ingress shard has expired
severity: error
confidence: proven
is: certificate

for: [APIServer.config.openshift.io, Ingress.config.openshift.io, IngressController]
each: >-
  object.spec.servingCerts.namedCertificates.map(n, ref('Secret', 'openshift-config', n.servingCertificate.name))
  + object.spec.componentRoutes.map(r, ref('Secret', 'openshift-config', r.servingCertKeyPairSecret.name))
  + (name(object) == 'default' ? [] : [ref('Secret', 'openshift-ingress', object.spec.defaultCertificate.name)])
let:
  leaf: certificates(item.data['tls.crt'])[0]
when:
  - age(leaf.notAfter) > 0
subjects: [item, object]
echoes: ['certificate has expired[^\n]* is after {{ leaf.notAfter }}']
cite:
  - operatorComplaints().find(c, c.blamesExpiryOf(leaf))
  - item.data['tls.crt']

summary: >-
  The certificate for {{ first(brief(leaf.dnsNames), leaf.subject) }} in {{ item }}, which {{ object }} uses, expired
  {{ ago(leaf.notAfter) }} ago, at {{ leaf.notAfter }}.
explanation: >-
  The cluster renews only the certificates that it issued. Clients that use this name are refused, while the cluster's own
  components, which use internal names, may all look healthy.
remedy: >-
  Put a renewed certificate, followed by its intermediates, in the same Secret. If the API cannot be reached, use
  localhost-recovery.kubeconfig on a control-plane node.
commands:
  - run: (umask 077; oc get secret {{ name(item) }} -n {{ ns(item) }} -o yaml > old-secret.yaml)
    note: Save the Secret, and keep the file private since it holds the key
  - run: >-
      oc create secret tls {{ name(item) }} -n {{ ns(item) }} --cert=chain.pem --key=key.pem --dry-run=client -o yaml | oc replace
      -f -
    note: Store the renewed certificate and its key, from local files chain.pem and key.pem
verify:
  run: oc get {{ cli(item) }} -o jsonpath='{.data.tls\.crt}' | base64 -d | openssl x509 -noout -enddate
  expect: The date lies ahead, and clients connect without a warning.
  within: 10m
references:
  - {title: Adding API server certificates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/security_and_compliance/index#api-server-certificates", when: object.kind == 'APIServer'}
  - {title: Which certificates rotate by themselves, url: "https://access.redhat.com/solutions/5018231"}

tests:
  base:
    objects:
      APIServer.config.openshift.io cluster: {spec: {servingCerts: {namedCertificates: [{servingCertificate: {name: api}}]}}}
      Secret openshift-config/api:
        data:
          # api.example.com, 2024-05-27 to 2025-05-27
          tls.crt: |
            -----BEGIN CERTIFICATE-----
            MIIBADCBs6ADAgECAgEBMAUGAytlcDAaMRgwFgYDVQQDDA9hcGkuZXhhbXBsZS5j
            b20wHhcNMjQwNTI3MTIwMDAwWhcNMjUwNTI3MTIwMDAwWjAaMRgwFgYDVQQDDA9h
            cGkuZXhhbXBsZS5jb20wKjAFBgMrZXADIQCckK9shJnmRlQvAJr1ySqVXN++wRiX
            m+ZOznVeaRw4caMeMBwwGgYDVR0RBBMwEYIPYXBpLmV4YW1wbGUuY29tMAUGAytl
            cANBAKQ1sShBGsQDTkcuE+Qd7FL0+QiF1I8kWFaewr6417AL5XPccDALf7aK1pCv
            YF9wLZaWpePcItqOv5J7wARfnA0=
            -----END CERTIFICATE-----
  fires:
    - name: the API's named certificate
      says: [api.example.com, expired 5d ago]
    - name: an operator that fails on this very date is quoted
      objects:
        ClusterOperator console:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: "x509: certificate has expired or is not yet valid: current time is after 2025-05-27T12:00:00Z"
      says: ["x509: certificate has expired"]
  silent:
    - name: replaced by another Secret
      objects:
        APIServer.config.openshift.io cluster: {spec: {servingCerts: {namedCertificates: [{servingCertificate: {name: api-renewed}}]}}}
