id: certificate.mounted-expired
title: A pod mounts a certificate that has expired
severity: warning
confidence: likely
is: certificate

for: Secret
let:
  leaf: certificates(object.data['tls.crt'])[0]
  users: list('Pod', ns(object)).filter(p, !finished(p) && p.spec.volumes.exists(v, v.secret.secretName == name(object)))
  lines: ifCollected(errors(users, '30m')).filter(l, l.contains(['certificate has expired', 'bad certificate', 'expired certificate']))
  # A webhook's or an aggregated API's callers see the error, while its own pods stay ready.
  callers: >-
    (ifCollected(list('Deployment')) + ifCollected(list('ClusterOperator')) + ifCollected(list('APIService')))
    .flatMap(o, failing(o)).filter(c, c.blamesExpiryOf(leaf))
when:
  - object.data['tls.crt'] != null && age(leaf.notAfter) > 0
  # These have rules of their own. OLM's profiling certificate is short-lived, and nothing depends on it.
  - "!(ns(object) in ['openshift-ingress', 'openshift-config']) && name(object) != 'pprof-cert'"
  - annotation(object, 'auth.openshift.io/certificate-not-after') == null
  - size(users) > 0
adjust:
  - {when: size(callers) > 0, severity: error, confidence: proven}
  - {when: size(lines) == 0, confidence: possible}
subjects: [object, "workload(users[0])"]
echoes: ['certificate has expired[^\n]* is after {{ leaf.notAfter }}']
cite: ["callers[0]", "lines[0]", "object.data['tls.crt']"]

summary: >-
  The certificate for {{ first(brief(leaf.dnsNames), leaf.subject) }} in {{ object }} expired {{ ago(leaf.notAfter) }} ago,
  and {{ workload(users[0]) }} mounts it.
explanation: >-
  The platform does not renew this Secret. Whatever made it, such as an operator, a chart or cert-manager, has stopped or
  never renews. Peers that check the certificate refuse the connection.
remedy: Have its issuer renew it, or replace it by hand, then restart the pods that mount it.
commands:
  - run: oc get {{ cli(object) }} -o jsonpath='{.data.tls\.crt}' | base64 -d | openssl x509 -noout -enddate
    note: Check that the Secret now holds a renewed certificate
  - run: oc rollout restart {{ cli(workload(users[0])) }}
    when: workload(users[0]).kind in ['Deployment', 'DaemonSet', 'StatefulSet']
    note: Restart the pods that mount it, once it does
warning: A workload with one replica is away while it restarts.
verify:
  expect: Clients of {{ workload(users[0]) }} connect without a certificate error.
  within: 5m
references:
  - {title: Which certificates rotate by themselves, url: "https://access.redhat.com/solutions/5018231"}

tests:
  base:
    objects:
      Pod shop/api: {spec: {volumes: [{secret: {secretName: api-tls}}]}}
      Secret shop/api-tls:
        data:
          # api.shop.svc, 2024-05-31 to 2025-05-31
          tls.crt: |
            -----BEGIN CERTIFICATE-----
            MIH3MIGqoAMCAQICAQEwBQYDK2VwMBcxFTATBgNVBAMMDGFwaS5zaG9wLnN2YzAe
            Fw0yNDA1MzExMjAwMDBaFw0yNTA1MzExMjAwMDBaMBcxFTATBgNVBAMMDGFwaS5z
            aG9wLnN2YzAqMAUGAytlcAMhAIqCGh8CSHI8Gar747HmWalitrCa3NYTIwirG72n
            ivgFoxswGTAXBgNVHREEEDAOggxhcGkuc2hvcC5zdmMwBQYDK2VwA0EAlsHBUfX8
            uVUbr900RPLHxX88nKM3RxxkGuR+1S/n+ue1eXoSoCED9Pd7i6EFYxLJ4mIWCoNu
            xKmdi73oVWrPAQ==
            -----END CERTIFICATE-----
  fires:
    - name: in use
      says: [api.shop.svc]
      confidence: possible
    - name: a platform operator fails on this very date
      objects:
        Pod shop/api: null
        Secret shop/api-tls: null
        Pod openshift-monitoring/api: {spec: {volumes: [{secret: {secretName: api-tls}}]}}
        Secret openshift-monitoring/api-tls:
          data:
            tls.crt: |
              -----BEGIN CERTIFICATE-----
              MIH3MIGqoAMCAQICAQEwBQYDK2VwMBcxFTATBgNVBAMMDGFwaS5zaG9wLnN2YzAe
              Fw0yNDA1MzExMjAwMDBaFw0yNTA1MzExMjAwMDBaMBcxFTATBgNVBAMMDGFwaS5z
              aG9wLnN2YzAqMAUGAytlcAMhAIqCGh8CSHI8Gar747HmWalitrCa3NYTIwirG72n
              ivgFoxswGTAXBgNVHREEEDAOggxhcGkuc2hvcC5zdmMwBQYDK2VwA0EAlsHBUfX8
              uVUbr900RPLHxX88nKM3RxxkGuR+1S/n+ue1eXoSoCED9Pd7i6EFYxLJ4mIWCoNu
              xKmdi73oVWrPAQ==
              -----END CERTIFICATE-----
        ClusterOperator monitoring:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: "x509: certificate has expired or is not yet valid: current time is after 2025-05-31T12:00:00Z"
      severity: error
      confidence: proven
  silent:
    - name: nothing mounts it
      objects:
        Pod shop/api: {spec: {volumes: []}}
    - name: the Secret holds no certificate
      objects:
        Secret shop/api-tls: {data: {tls.crt: null, password: ""}}
    - name: the profiling certificate, which nothing verifies
      objects:
        Secret shop/api-tls: null
        Pod shop/api: {spec: {volumes: [{secret: {secretName: pprof-cert}}]}}
        Secret shop/pprof-cert:
          data:
            tls.crt: |
              -----BEGIN CERTIFICATE-----
              MIH3MIGqoAMCAQICAQEwBQYDK2VwMBcxFTATBgNVBAMMDGFwaS5zaG9wLnN2YzAe
              Fw0yNDA1MzExMjAwMDBaFw0yNTA1MzExMjAwMDBaMBcxFTATBgNVBAMMDGFwaS5z
              aG9wLnN2YzAqMAUGAytlcAMhAIqCGh8CSHI8Gar747HmWalitrCa3NYTIwirG72n
              ivgFoxswGTAXBgNVHREEEDAOggxhcGkuc2hvcC5zdmMwBQYDK2VwA0EAlsHBUfX8
              uVUbr900RPLHxX88nKM3RxxkGuR+1S/n+ue1eXoSoCED9Pd7i6EFYxLJ4mIWCoNu
              xKmdi73oVWrPAQ==
              -----END CERTIFICATE-----
    - name: an operator rotates it
      objects:
        Secret shop/api-tls:
          metadata: {annotations: {auth.openshift.io/certificate-not-after: now-1d}}
      instead: [certificate.managed-expired]
