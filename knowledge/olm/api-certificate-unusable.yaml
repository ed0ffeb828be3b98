id: olm.api-certificate-unusable
title: The certificate that OLM issued to an aggregated API has expired or is not trusted
severity: error
confidence: proven
is: certificate
causes: [deletion-stuck, operator-not-running]
supersedes: [olm.packageserver-unavailable, olm.csv-unfinished]

for: ClusterServiceVersion
each: object.spec.apiservicedefinitions.owned
logs:
  rejected:
    pattern: 'loading OpenAPI spec for \\?"(?<api>[\w.-]+)\\?" failed with.*x509: '
    namespace: openshift-kube-apiserver
let:
  api: item.version + '.' + item.group
  lines: ifCollected(hits(rejected)).filter(l, l.api == api && within(l, '15m'))
  # The CSV cycles through its phases within a second, so the present one may be any of them.
  verdicts: >-
    ([object.status.message] + object.status.conditions.filter(c, within(c, '15m')).map(c, c.message))
    .filter(m, m.contains('found the serving cert not active'))
  service: first(get('APIService', api), ref('APIService', api))
  authorities: certificates(service.spec.caBundle)
  hasLapsed: size(authorities) > 0 && authorities.all(c, age(c.notAfter) > 0)
  secret: item.deploymentName + '-service-cert'
  server: ref('Deployment', ns(object), item.deploymentName)
when:
  - "!installing()"
  # A few errors are normal while OLM rotates a certificate.
  - hasLapsed || size(verdicts) > 1 || size(verdicts) == 1 && !ready(object) || lines.exists(l, olderThan(l.first, '30m') && l.count >= 10)
subjects: [object, service, "ref('Secret', ns(object), secret)", server]
affects: ["name(object) == 'packageserver' ? ref('ClusterOperator', 'operator-lifecycle-manager-packageserver') : null"]
echoes: ['{{ item.group }}/{{ item.version }}\b', '{{ api }}']
cite: [lines.take(1), verdicts.take(1), "hasLapsed ? service.spec.caBundle : null"]

summary: >-
  The certificate of the API {{ api }} {{ hasLapsed ? 'expired ' + ago(authorities[0].notAfter) + ' ago'
  : size(verdicts) > 0 || lines.contains('certificate has expired') ? 'is outside its dates' : 'is not trusted by the API server' }},
  so calls to that API fail and namespaces cannot finish deleting.
explanation: >-
  OLM issues a certificate for two years to each aggregated API that a CSV owns, its own package server among them, and should
  renew it. Where it does not, the API server refuses the connection although the pods are ready.
versions: The CSV's own message was seen in 2023 and 2024; current OLM no longer writes it.
remedy: Delete the Secret, and OLM issues a new certificate. Then restart the server.
commands:
  - run: oc get pods -n openshift-operator-lifecycle-manager -l app=olm-operator
    note: Check that OLM runs, since it must issue the new certificate
  - run: oc delete secret {{ secret }} -n {{ ns(object) }}
    note: Delete the Secret, which OLM issues again
  - run: oc delete pods -n {{ ns(object) }} {{ ifCollected(pods(server)).map(p, name(p)) }}
    note: Restart the server, once the Secret is back
warning: The API is down until the new pods are ready.
verify:
  run: oc get apiservice {{ api }}
  expect: The API is available.
  within: 5m
references:
  - {title: The package server's certificate has expired, url: "https://access.redhat.com/solutions/6999798", when: name(object) == 'packageserver'}
  - {title: A CSV fails with "found the serving cert not active", url: "https://github.com/okd-project/okd/issues/1816"}

tests:
  base:
    objects:
      ClusterServiceVersion olm/packageserver:
        spec: {apiservicedefinitions: {owned: [{group: packages.operators.coreos.com, version: v1, deploymentName: packageserver}]}}
        status: {phase: Succeeded}
  fires:
    - name: only the API server notices
      logs:
        openshift-kube-apiserver/api/kube-apiserver: |
          now-2h loading OpenAPI spec for "v1.packages.operators.coreos.com" failed with: x509: certificate has expired or is not yet valid
          now-2m 20x loading OpenAPI spec for "v1.packages.operators.coreos.com" failed with: x509: certificate has expired or is not yet valid
      says: [outside its dates, oc delete secret packageserver-service-cert -n olm]
    - name: OLM notices, and reinstalls without end
      objects:
        ClusterServiceVersion olm/packageserver: {status: {phase: Failed, message: found the serving cert not active}}
      says: [outside its dates]
    - name: no logs, and the CA's dates tell
      objects:
        APIService v1.packages.operators.coreos.com:
          spec:
            caBundle: |
              -----BEGIN CERTIFICATE-----
              MIHeMIGRoAMCAQICAQEwBQYDK2VwMBkxFzAVBgNVBAMMDmNvcnBvcmF0ZS1yb290
              MB4XDTE1MDYwNDEyMDAwMFoXDTI1MDUyOTEyMDAwMFowGTEXMBUGA1UEAwwOY29y
              cG9yYXRlLXJvb3QwKjAFBgMrZXADIQATUtj71WUWuDcZ19THuxuGDVBAPeMc7M6i
              ckVHOvKxRDAFBgMrZXADQQDG+9PKpqwmoF32Qyuz6+fJZEMwP8sTnB3g4JqAcsBR
              iwqEtCP1eZUM1uSRqOH8+MXbOIAaZAdExYv/cIKmRdkB
              -----END CERTIFICATE-----
      says: [expired]
  silent:
    - name: a rotation is under way
      logs:
        openshift-kube-apiserver/api/kube-apiserver: >-
          now-2m 20x loading OpenAPI spec for "v1.packages.operators.coreos.com" failed with: x509: certificate signed by unknown authority
    - name: the certificate is first being issued, during the install
      objects:
        ClusterServiceVersion olm/packageserver: {status: {phase: Failed, message: found the serving cert not active}}
        ClusterVersion version: {status: {history: [{state: Partial, version: "4.14.1", startedTime: now-10m}]}}
