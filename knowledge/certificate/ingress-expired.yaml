id: certificate.ingress-expired
title: The routers' default certificate has expired
severity: error
confidence: proven
is: certificate

for: cluster
let:
  controller: defaultIngressController()
  secret: routerSecretOf(controller)
  chain: certificates(secret.data['tls.crt'])
  expired: chain.find(c, age(c.notAfter) > 0)
  complaints: >-
    routeComplaints().filter(c,
    c.matches(r'(RouterCerts|RouteEndpoint|RouteCheck|RouteHealth|RouteStatus|canary)[^\n]*certificate has expired') && !c.contains(' is before '))
  isCustom: controller.spec.defaultCertificate.name != null
when:
  # Clients may find another path round an expired cross-signed certificate.
  - age(chain[0].notAfter) > 0 || size(complaints) > 0
adjust:
  - {when: expired == null, confidence: likely}
subjects: [secret, controller]
affects: ["routeUsers()"]
echoes: ['\.apps\.[^\n]*certificate has expired']
cite: [complaints.take(1), "routerCertificate(controller, secret)"]

summary: >-
  {{ expired != null ? 'The certificate ' + expired.subject + ' in ' + secret + ' expired ' + ago(expired.notAfter) + ' ago, at ' + expired.notAfter
  : 'Routes are served with a certificate that has expired' }}, so logins, the console and other routes are refused.
  {{ expired == null && size(chain) > 0 ? 'The one in ' + secret + ' is valid, so look for an old one on a load balancer, a custom route or a router that has not restarted.' : '' }}
explanation: >-
  Every route without a certificate of its own is served with this one, the OAuth server's and the console's included.
  Nothing renews a custom certificate, and the one that the operator makes at the install lasts two years.
remedy: >-
  {{ isCustom ? 'Put a renewed certificate, followed by its intermediates, in the same Secret.'
  : 'Delete the Secret, and router-ca in openshift-ingress-operator if that has expired too, then restart the ingress operator to have them made anew.' }}
  If `oc login` fails, use the installer's kubeconfig.
commands:
  - run: (umask 077; oc get {{ cli(secret) }} -o yaml > old-secret.yaml)
    note: Save the Secret, and keep the file private since it holds the key
  - run: >-
      oc create secret tls {{ controller.spec.defaultCertificate.name }} -n openshift-ingress --cert=chain.pem --key=key.pem
      --dry-run=client -o yaml | oc replace -f -
    note: Put in the renewed certificate from chain.pem and key.pem
  - run: >-
      oc get secret router-ca -n openshift-ingress-operator -o jsonpath='{.data.tls\.crt}' | base64 -d | openssl x509 -noout
      -enddate
    when: "!isCustom"
    note: See when router-ca expires
  - run: oc delete secret router-ca -n openshift-ingress-operator
    when: "!isCustom"
    note: Delete router-ca, only if that date has passed
  - run: oc delete {{ cli(secret) }}
    when: "!isCustom"
    note: Delete the expired Secret
  - run: oc delete pod -n openshift-ingress-operator -l name=ingress-operator
    when: "!isCustom"
    note: Restart the operator, which makes them again
warning: The routers restart. Clients that trust the old router-ca must be given the new one, if that is made anew.
verify:
  run: oc get clusteroperator ingress authentication console
  expect: All three are available, and none is degraded.
  within: 10m
references:
  - {title: Replacing the default ingress certificate, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/security_and_compliance/index#replacing-default-ingress"}
  - {title: Which certificates rotate by themselves, url: "https://access.redhat.com/solutions/5018231"}

tests:
  base:
    objects:
      IngressController openshift-ingress-operator/default: {spec: {defaultCertificate: {name: wildcard}}}
  fires:
    - name: read from the Secret
      objects:
        Secret openshift-ingress/wildcard:
          data:
            # *.apps.example.com, 2025-03-01 to 2025-05-30
            tls.crt: |
              -----BEGIN CERTIFICATE-----
              MIIBCTCBvKADAgECAgEBMAUGAytlcDAdMRswGQYDVQQDDBIqLmFwcHMuZXhhbXBs
              ZS5jb20wHhcNMjUwMzAxMTIwMDAwWhcNMjUwNTMwMTIwMDAwWjAdMRswGQYDVQQD
              DBIqLmFwcHMuZXhhbXBsZS5jb20wKjAFBgMrZXADIQDmOcS+wLvaUgMYFO3aRfFk
              /6iDieDws8vvCvRJ9w41wqMhMB8wHQYDVR0RBBYwFIISKi5hcHBzLmV4YW1wbGUu
              Y29tMAUGAytlcANBAAhM2Iyt2Zcwm+8NXTA4feg/h75fq2Dje5nDp/RKM9j39b1L
              es1I8iqfOBGI5Jg/oe/YKKPokOWZYRYinkDUxQM=
              -----END CERTIFICATE-----
      subject: Secret openshift-ingress/wildcard
      says: [expired 2d ago]
    - name: only an operator shows it
      objects:
        ClusterOperator console:
          status: {conditions: [{type: Available, status: "False", message: "RouteHealthAvailable: failed to GET route: x509: certificate has expired or is not yet valid"}]}
      confidence: likely
  silent:
    - name: an identity provider's certificate
      objects:
        ClusterOperator authentication:
          status: {conditions: [{type: Degraded, status: "True", message: "failed to apply IDP sso config: x509: certificate has expired or is not yet valid"}]}
