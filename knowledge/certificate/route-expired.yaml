id: certificate.route-expired
title: A route's own certificate has expired
severity: warning
confidence: proven
is: advice

for: Route
let:
  leaf: certificates(object.spec.tls.certificate)[0]
when:
  - object.spec.tls.certificate != null && age(leaf.notAfter) > 0
group: ns(object)
cite: [object.spec.tls.certificate, object.spec.host]

summary: >-
  The certificate in {{ object }} expired {{ ago(leaf.notAfter) }} ago, so clients of {{ object.spec.host }} are refused.
  {{ size(siblings) > 1 ? 'This namespace has ' + plural(siblings, 'such route') + '.' : '' }}
explanation: A certificate written into a route is a copy. Renewing the Secret that it came from, or the routers' default, does not change it.
remedy: Replace `spec.tls.certificate` and `spec.tls.key`, or remove both to use the routers' default certificate.
commands:
  - run: oc edit {{ cli(object) }}
    note: Edit the route's certificate and key
verify:
  run: >-
    openssl s_client -connect {{ object.spec.host + ':443' }} -servername {{ object.spec.host }} </dev/null | openssl x509 -noout
    -enddate
  expect: The date lies ahead.
  within: 1m
references:
  - {title: Which certificates rotate by themselves, url: "https://access.redhat.com/solutions/5018231"}

tests:
  fires:
    - name: a week ago
      objects:
        Route shop/web:
          spec:
            host: shop.example.com
            tls:
              # shop.example.com, 2025-02-24 to 2025-05-25
              certificate: |
                -----BEGIN CERTIFICATE-----
                MIIBAzCBtqADAgECAgEBMAUGAytlcDAbMRkwFwYDVQQDDBBzaG9wLmV4YW1wbGUu
                Y29tMB4XDTI1MDIyNDEyMDAwMFoXDTI1MDUyNTEyMDAwMFowGzEZMBcGA1UEAwwQ
                c2hvcC5leGFtcGxlLmNvbTAqMAUGAytlcAMhACGtJ6HV4BLF2AiYb/02c8vP0hTG
                LrecQzt8HHGI0A01ox8wHTAbBgNVHREEFDASghBzaG9wLmV4YW1wbGUuY29tMAUG
                AytlcANBAC4PqD15HEiyjwya2nzKagHpix+GhTWSBl3RN2gS8amZEo572/IdSKP9
                GFJWekRU48wazrKPQbbKTpR16w1TRQU=
                -----END CERTIFICATE-----
      says: [expired 7d ago]
  silent:
    - name: it uses the default certificate
      objects:
        Route shop/web: {spec: {host: shop.example.com, tls: {termination: edge}}}
