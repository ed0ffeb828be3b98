id: image.mirror-unusable
title: The mirror registry is unreachable, untrusted or refuses the login
severity: error
confidence: proven
is: image-pull

for: Pod
each: waitingForImage(object)
let:
  attempts: failedPulls(object, item)
  error: ([item.state.waiting.message] + attempts).find(e, e.contains('Mirrors also failed'))
  inner: capture(error, r'(?s)Mirrors also failed. (\[.*?)(?:\]\)|$)')
  mirror: capture(inner, r'^\[([^/\s]+)')
  isUntrusted: inner.contains('x509:')
  isDenied: inner.contains(['unauthorized', 'authentication required', 'auth token', 'denied', 'no basic auth'])
  answer: capture(inner, r'x509. [\w ]+|unauthorized|authentication required|no basic auth|denied|no such host|connection refused|i/o timeout')
  config: first(get('Image.config.openshift.io', 'cluster'), ref('Image.config.openshift.io', 'cluster'))
  trusted: ref('ConfigMap', 'openshift-config', config.spec.additionalTrustedCA.name)
  key: replace(mirror, ':', '..')
  isMisfiled: inner.contains('unknown authority') && trusted.data != null && !trusted.data[key].contains('BEGIN CERTIFICATE')
  setting: "isUntrusted ? [config, trusted] : isDenied ? [ref('Secret', 'openshift-config', 'pull-secret')] : []"
  policies: list('ImageDigestMirrorSet') + list('ImageContentSourcePolicy') + list('ImageTagMirrorSet')
  covering: >-
    policies.filter(p, first(p.spec.imageDigestMirrors, p.spec.repositoryDigestMirrors, p.spec.imageTagMirrors)
    .exists(m, item.image.startsWith(m.source)))
when:
  - mirror != null
  - "!inner.contains(['manifest unknown', 'name unknown', 'not found', 'StatusCode: 404'])"
adjust:
  - {when: "!isUntrusted && !isDenied", confidence: likely}
group: "[mirror, isManaged(object) ? 'platform' : ns(object)]"
subjects:
  - "isManaged(object) && isMisfiled ? trusted : null"
  - workload(object)
  - setting
  - covering
  - object
echoes: ["{{ isUntrusted ? mirror : null }}.*x509: "]
cite: [error, item.state.waiting.reason]
since: time(object)

summary: >-
  The mirror {{ mirror }} {{ isUntrusted ? 'presents a certificate that the nodes do not accept' : isDenied ? 'refuses the login' : 'does not serve images' }}{{ answer == null ? '' : ' (' + answer + ')' }}
  and the source registry fails too, so {{ brief(distinct(siblings.map(p, workload(p)))) }} cannot start.
explanation: >-
  The node tries each mirror and then the source. The cause is the error inside the brackets; the last one comes from the
  source registry, and is expected in a disconnected cluster. Every pod whose image is not yet on its node is at risk.
remedy: >-
  {{ inner.contains('unknown authority') ? (isMisfiled && trusted.data[key] != null
  ? 'The key ' + key + ' of the ConfigMap ' + name(trusted) + ' in openshift-config holds no PEM text. Put the CA there as PEM, not as base64.'
  : 'Add its CA under the key ' + key + ' to the ConfigMap in openshift-config that additionalTrustedCA names in the Image config.')
  : isUntrusted ? 'Give the mirror a current certificate that lists its host name as a subject alternative name.'
  : isDenied ? 'Merge valid credentials for the mirror into the global pull secret, and check that the repository exists there.'
  : 'Bring the mirror back, or open the path to it. With a proxy, list it in noProxy.' }}
commands:
  - run: oc debug node/{{ object.spec.nodeName }} -- chroot /host curl -sSv https://{{ mirror }}/v2/
    note: Call the mirror from the pod's node
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - title: Trusting a registry's CA with additionalTrustedCA
    url: https://access.redhat.com/solutions/6969479
    when: isUntrusted
  - title: Configuring registry mirrors
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/images/index#images-configuration-registry-mirror_image-configuration"

tests:
  fires:
    - name: the mirror's certificate expired
      objects:
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                image: quay.io/release@sha256:ab
                state:
                  waiting:
                    reason: ErrImagePull
                    message: "(Mirrors also failed: [m.example.com/ocp@sha256:ab: x509: certificate has expired]): quay.io: unauthorized"
      says: [m.example.com presents a certificate, "(x509: certificate has expired)"]
    - name: its CA was stored as base64
      objects:
        Image.config.openshift.io cluster: {spec: {additionalTrustedCA: {name: registries}}}
        ConfigMap openshift-config/registries: {data: {m.example.com..8443: LS0tLS1CRUdJTiBD}}
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                image: quay.io/release@sha256:ab
                state: {waiting: {reason: ErrImagePull, message: "(Mirrors also failed: [m.example.com:8443/ocp: x509: certificate signed by unknown authority])"}}
      says: [holds no PEM text]
      subject: ConfigMap openshift-config/registries
    - name: the mirror does not answer
      objects:
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                image: quay.io/release@sha256:ab
                state:
                  waiting:
                    reason: ErrImagePull
                    message: "(Mirrors also failed: [m.example.com/ocp@sha256:ab: i/o timeout]): quay.io: unauthorized"
      confidence: likely
  silent:
    - name: the mirror works and lacks the image
      objects:
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                image: quay.io/release@sha256:ab
                state: {waiting: {reason: ErrImagePull, message: "(Mirrors also failed: [m.example.com/ocp@sha256:ab: manifest unknown]): i/o timeout"}}
    - name: no mirror is involved
      objects:
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                image: quay.io/release@sha256:ab
                state: {waiting: {reason: ErrImagePull, message: "quay.io: unauthorized"}}
