id: image.mirror-unusable
title: The mirror registry is unreachable, untrusted or refuses the login
severity: error
confidence: proven
is: image-pull

for: Pod
each: containers(object).filter(c, c.state.waiting.reason in ['ImagePullBackOff', 'ErrImagePull'])
let:
  attempts: warnings(object).filter(e, e.startsWith('Failed to pull image') && e.contains(item.image)).take(2)
  error: ([item.state.waiting.message] + attempts).find(e, e.contains('Mirrors also failed'))
  inner: capture(error, r'(?s)Mirrors also failed. (\[.*?)(?:\]\)|$)')
  mirror: capture(inner, r'^\[([^/\s]+)')
  isUntrusted: inner.contains('x509:')
  isDenied: inner.contains(['unauthorized', 'authentication required', 'auth token', 'denied', 'no basic auth'])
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
  - workload(object)
  - "isUntrusted ? ref('Image.config.openshift.io', 'cluster') : isDenied ? ref('Secret', 'openshift-config', 'pull-secret') : null"
  - covering
  - object
cite: [error, item.state.waiting.reason]
since: time(object)

summary: >-
  The mirror {{ mirror }} {{ isUntrusted ? 'presents a certificate that the nodes do not accept' : isDenied ? 'refuses the login' : 'does not serve images' }}
  and the source registry fails too, so {{ brief(distinct(siblings.map(p, workload(p)))) }} cannot start.
explanation: >-
  The node tries each mirror and then the source. The cause is the error inside the brackets; the last one comes from the
  source registry, and is expected in a disconnected cluster. Every pod whose image is not yet on its node is at risk.
remedy: >-
  {{ isUntrusted ? 'Renew the certificate if it has expired, or add its CA to the ConfigMap that additionalTrustedCA names in the Image config.'
  : isDenied ? 'Merge valid credentials for the mirror into the global pull secret, and check that the repository exists there.'
  : 'Bring the mirror back, or open the path to it. With a proxy, list it in noProxy.' }}
commands:
  - oc debug node/{{ object.spec.nodeName }} -- chroot /host curl -sSv https://{{ mirror }}/v2/
references:
  - title: Configuring registry mirrors
    url: https://docs.openshift.com/container-platform/latest/openshift_images/image-configuration.html#images-configuration-registry-mirror_image-configuration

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
      says: [m.example.com presents a certificate]
  silent:
    - name: the mirror works and lacks the image
      objects:
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                image: quay.io/release@sha256:ab
                state: {waiting: {reason: ErrImagePull, message: "(Mirrors also failed: [m.example.com/ocp@sha256:ab: manifest unknown]): i/o timeout"}}
