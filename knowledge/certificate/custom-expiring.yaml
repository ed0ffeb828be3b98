id: certificate.custom-expiring
title: A certificate that the cluster does not renew will soon expire
severity: warning
confidence: proven
is: advice

for: [APIServer.config.openshift.io, Ingress.config.openshift.io, IngressController]
each: >-
  object.spec.servingCerts.namedCertificates.map(n, ref('Secret', 'openshift-config', n.servingCertificate.name))
  + object.spec.componentRoutes.map(r, ref('Secret', 'openshift-config', r.servingCertKeyPairSecret.name))
  + (object.kind != 'IngressController' ? []
  : [ref('Secret', 'openshift-ingress', first(object.spec.defaultCertificate.name, 'router-certs-' + name(object)))])
let:
  leaf: certificates(item.data['tls.crt'])[0]
  left: -age(leaf.notAfter)
  days: int(left / 86400)
when:
  - left >= 0 && days < 30
unless:
  # cert-manager renews with a third of the lifetime left, so it is late only well after that.
  - annotation(item, 'cert-manager.io/certificate-name') != null && left * 9 > age(leaf.notBefore)
adjust:
  - {when: days >= 14, severity: info}
subjects: [item, object]
cite: ["item.data['tls.crt']"]

summary: >-
  The certificate for {{ first(brief(leaf.dnsNames), leaf.subject) }} in {{ item }} expires
  {{ days == 0 ? 'within a day of' : plural(days, 'day') + ' after' }} the gather, at {{ leaf.notAfter }}.
explanation: >-
  The cluster rotates its internal certificates, but not those of the routers, the API's public name or a component's
  custom route. When the routers' certificate expires, nobody can log in.
remedy: Put a renewed certificate, followed by its intermediates, in the same Secret.
commands:
  - run: (umask 077; oc get secret {{ name(item) }} -n {{ ns(item) }} -o yaml > old-secret.yaml)
    note: Save the Secret, and keep the file private since it holds the key
  - run: >-
      oc create secret tls {{ name(item) }} -n {{ ns(item) }} --cert=chain.pem --key=key.pem --dry-run=client -o yaml | oc replace
      -f -
    note: Store the renewed certificate and its key, from local files chain.pem and key.pem
verify:
  run: oc get {{ cli(item) }} -o jsonpath='{.data.tls\.crt}' | base64 -d | openssl x509 -noout -enddate
  expect: The date is that of the renewed certificate.
  within: 1m
references:
  - {title: Which certificates rotate by themselves, url: "https://access.redhat.com/solutions/5018231"}

tests:
  base:
    objects:
      IngressController openshift-ingress-operator/default: {spec: {defaultCertificate: {name: wildcard}}}
      Secret openshift-ingress/wildcard:
        data:
          # *.apps.example.com, 2025-03-15 to 2025-06-13
          tls.crt: |
            -----BEGIN CERTIFICATE-----
            MIIBCTCBvKADAgECAgEBMAUGAytlcDAdMRswGQYDVQQDDBIqLmFwcHMuZXhhbXBs
            ZS5jb20wHhcNMjUwMzE1MTIwMDAwWhcNMjUwNjEzMTIwMDAwWjAdMRswGQYDVQQD
            DBIqLmFwcHMuZXhhbXBsZS5jb20wKjAFBgMrZXADIQDi1nC45drEXcNbSD2XEe0K
            VPBxSTOD/enOufQ2jAWp8KMhMB8wHQYDVR0RBBYwFIISKi5hcHBzLmV4YW1wbGUu
            Y29tMAUGAytlcANBADeSc9rVskG5chrUJnpbkx2PK4uB0akE4vjmHDqCTRjFypow
            +b0GThHPq9UgSnaLZ7Cr9n2HKUGj2jlrkxQ4QQ4=
            -----END CERTIFICATE-----
  fires:
    - name: twelve days left
      says: [12 days after]
      severity: warning
    - name: the evidence gives the certificate's dates
      says: ["valid from 2025-03-15 12:00 UTC to 2025-06-13 12:00 UTC"]
  silent:
    - name: cert-manager still has time
      objects:
        Secret openshift-ingress/wildcard: {metadata: {annotations: {cert-manager.io/certificate-name: wildcard}}}
