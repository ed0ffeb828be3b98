id: image.registry-untrusted
title: Nodes do not trust a registry's certificate
severity: error
confidence: proven
is: image-pull

for: Pod
each: waitingForImage(object)
let:
  attempts: failedPulls(object, item)
  error: ([item.state.waiting.message] + attempts).find(e, e.contains(['x509:', 'HTTP response to HTTPS client']))
  registry: registryOf(item)
  config: get('Image.config.openshift.io', 'cluster')
  isUnknown: error.contains('unknown authority')
when:
  - error != null && !error.contains('Mirrors also failed')
group: "[registry, isManaged(object) ? 'platform' : ns(object)]"
subjects:
  - workload(object)
  - ref('Image.config.openshift.io', 'cluster')
  - ref('ConfigMap', 'openshift-config', config.spec.additionalTrustedCA.name)
  - object
cite: [error, item.state.waiting.reason, config.spec.additionalTrustedCA.name]
since: time(object)

summary: >-
  {{ registry }} {{ isUnknown ? 'presents a certificate from a CA that the nodes do not trust'
  : error.contains('x509:') ? 'presents a certificate that is not valid' : 'does not speak TLS' }},
  so {{ brief(distinct(siblings.map(p, workload(p)))) }} cannot start.
explanation: >-
  Nodes trust the system's CAs, the proxy's trustedCA bundle, and the ConfigMap named by additionalTrustedCA in the Image
  config. That ConfigMap needs one key for each registry, spelt as its host with two dots before any port. A proxy that
  inspects TLS causes the same error for public registries.
remedy: >-
  {{ isUnknown ? 'Add the CA under the key ' + replace(registry, ':', '..') + ' to the ConfigMap in openshift-config that additionalTrustedCA names.'
  : 'Give the registry a current certificate that lists its host name as a subject alternative name.' }}
commands:
  - run: oc get image.config.openshift.io/cluster -o jsonpath='{.spec.additionalTrustedCA.name}'
    note: See which ConfigMap holds the trusted authorities
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 10m
references:
  - {title: Trusting a registry's CA with additionalTrustedCA, url: "https://access.redhat.com/solutions/6969479"}
  - title: Image configuration resources
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/images/index#image-configuration"

tests:
  fires:
    - name: a private CA
      objects:
        Pod shop/web:
          status:
            containerStatuses:
              - name: web
                image: reg.example.com:8443/web:v1
                state: {waiting: {reason: ErrImagePull, message: "x509: certificate signed by unknown authority"}}
      says: [do not trust, reg.example.com..8443]
  silent:
    - name: a timeout
      objects:
        Pod shop/web:
          status: {containerStatuses: [{name: web, image: web, state: {waiting: {reason: ErrImagePull, message: TLS handshake timeout}}}]}
