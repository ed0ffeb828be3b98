id: certificate.not-yet-valid
title: A certificate is dated in the future
severity: warning
confidence: likely
is: certificate

for: Secret
let:
  leaf: certificates(object.data['tls.crt'])[0]
  complaints: operatorComplaints().filter(c, captureAll(c, r'is before (\S+Z)').exists(t, time(t) == leaf.notBefore))
when:
  - object.data['tls.crt'] != null && isManaged(object)
  - age(leaf.notBefore) < -900
adjust:
  - {when: size(complaints) > 0, severity: error, confidence: proven}
group: "'future'"
echoes: ['is before {{ leaf.notBefore }}']
cite: ["complaints[0]", "object.data['tls.crt']"]

summary: >-
  The certificate in {{ object }} is not valid until {{ leaf.notBefore }}, which is after the gather.
  {{ size(siblings) > 1 ? plural(siblings, 'Secret') + ' hold such a certificate.' : '' }}
explanation: >-
  Either a renewal was installed before its start date, or the certificate was issued by a machine whose clock ran ahead.
  Correcting that clock leaves the certificates that it issued, and the cluster does not replace them.
remedy: >-
  Check the clocks first. Put the previous certificate back if this one was supplied, or delete the Secret if an operator
  makes it.
warning: Save the Secret before deleting it, as its private key cannot be recovered.
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.data.tls\.crt}' | base64 -d | openssl x509 -noout -startdate
  expect: The date has passed.
  within: 10m
references:
  - {title: Which certificates rotate by themselves, url: "https://access.redhat.com/solutions/5018231"}

tests:
  fires:
    - name: installed three days early
      objects:
        Secret openshift-ingress/wildcard:
          data:
            # *.apps.example.com, 2025-06-04 to 2026-06-04
            tls.crt: |
              -----BEGIN CERTIFICATE-----
              MIIBCTCBvKADAgECAgEBMAUGAytlcDAdMRswGQYDVQQDDBIqLmFwcHMuZXhhbXBs
              ZS5jb20wHhcNMjUwNjA0MTIwMDAwWhcNMjYwNjA0MTIwMDAwWjAdMRswGQYDVQQD
              DBIqLmFwcHMuZXhhbXBsZS5jb20wKjAFBgMrZXADIQB/+cWMUEEUkFKk8GQAUPL3
              ernyl8mf5p2qIIK5bUnBd6MhMB8wHQYDVR0RBBYwFIISKi5hcHBzLmV4YW1wbGUu
              Y29tMAUGAytlcANBAGpv48/jdkVAzQzVZQuOJCWxzQXFS7SBif3FXdVTdQGBK/MO
              JpEHwOF2jPtWnDMSSX6HIYgBNDQl+GtrHjn8OAs=
              -----END CERTIFICATE-----
      says: [not valid until 2025-06-04]
    - name: an operator fails on this very date
      objects:
        Secret openshift-ingress/wildcard:
          data:
            tls.crt: |
              -----BEGIN CERTIFICATE-----
              MIIBCTCBvKADAgECAgEBMAUGAytlcDAdMRswGQYDVQQDDBIqLmFwcHMuZXhhbXBs
              ZS5jb20wHhcNMjUwNjA0MTIwMDAwWhcNMjYwNjA0MTIwMDAwWjAdMRswGQYDVQQD
              DBIqLmFwcHMuZXhhbXBsZS5jb20wKjAFBgMrZXADIQB/+cWMUEEUkFKk8GQAUPL3
              ernyl8mf5p2qIIK5bUnBd6MhMB8wHQYDVR0RBBYwFIISKi5hcHBzLmV4YW1wbGUu
              Y29tMAUGAytlcANBAGpv48/jdkVAzQzVZQuOJCWxzQXFS7SBif3FXdVTdQGBK/MO
              JpEHwOF2jPtWnDMSSX6HIYgBNDQl+GtrHjn8OAs=
              -----END CERTIFICATE-----
        ClusterOperator console:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: "x509: certificate has expired or is not yet valid: current time is before 2025-06-04T12:00:00Z"
      severity: error
      confidence: proven
  silent:
    - name: issued as the gather ended
      objects:
        Secret openshift-ingress/wildcard:
          data:
            # *.apps.example.com, 2025-06-01 to 2026-06-01
            tls.crt: |
              -----BEGIN CERTIFICATE-----
              MIIBCTCBvKADAgECAgEBMAUGAytlcDAdMRswGQYDVQQDDBIqLmFwcHMuZXhhbXBs
              ZS5jb20wHhcNMjUwNjAxMTIwMDAwWhcNMjYwNjAxMTIwMDAwWjAdMRswGQYDVQQD
              DBIqLmFwcHMuZXhhbXBsZS5jb20wKjAFBgMrZXADIQDPZpIypbqSZ5mSzJsOErmZ
              wGTy6AzNpGW2dL0YTBKUdKMhMB8wHQYDVR0RBBYwFIISKi5hcHBzLmV4YW1wbGUu
              Y29tMAUGAytlcANBAJHWTprz/0k4p9vCNtIME2IQUVshiqfpwLjiajASNdIo9Dpr
              0X1+CMPOUJhIYYTKYbDR/tyoEu8nvTnhe0XrkAM=
              -----END CERTIFICATE-----
    - name: an application has stored its next certificate early
      objects:
        Secret shop/wildcard:
          data:
            tls.crt: |
              -----BEGIN CERTIFICATE-----
              MIIBCTCBvKADAgECAgEBMAUGAytlcDAdMRswGQYDVQQDDBIqLmFwcHMuZXhhbXBs
              ZS5jb20wHhcNMjUwNjA0MTIwMDAwWhcNMjYwNjA0MTIwMDAwWjAdMRswGQYDVQQD
              DBIqLmFwcHMuZXhhbXBsZS5jb20wKjAFBgMrZXADIQB/+cWMUEEUkFKk8GQAUPL3
              ernyl8mf5p2qIIK5bUnBd6MhMB8wHQYDVR0RBBYwFIISKi5hcHBzLmV4YW1wbGUu
              Y29tMAUGAytlcANBAGpv48/jdkVAzQzVZQuOJCWxzQXFS7SBif3FXdVTdQGBK/MO
              JpEHwOF2jPtWnDMSSX6HIYgBNDQl+GtrHjn8OAs=
              -----END CERTIFICATE-----
