id: image.registry-unreachable
title: Nodes cannot reach an image registry
severity: error
confidence: likely
is: image-pull

for: Pod
each: waitingForImage(object)
let:
  attempts: failedPulls(object, item)
  error: >-
    ([item.state.waiting.message] + attempts).find(e, e.contains(['dial tcp', 'proxyconnect', 'no such host',
    'connection reset by peer', 'TLS handshake timeout', 'Client.Timeout exceeded', 'Proxy Authentication Required',
    '502 Bad Gateway', '503 Service Unavailable', '504 Gateway Time', 'pinging container registry', 'pinging docker registry']))
  registry: registryOf(item)
  mirrors: list('ImageDigestMirrorSet') + list('ImageContentSourcePolicy')
  isDefaultCatalog: >-
    workload(object).kind == 'CatalogSource' && ns(object) == 'openshift-marketplace' && registry == 'registry.redhat.io'
when:
  - error != null && !error.contains(['Mirrors also failed', 'x509:', 'HTTP response to HTTPS client'])
adjust:
  - {when: "error.contains('no such host') && !isManaged(object) ? inGrace(object) : within(object, '5m')", severity: info}
group: "[registry, isManaged(object) ? 'platform' : ns(object)]"
subjects: [workload(object), "isDefaultCatalog ? get('OperatorHub', 'cluster') : null", object]
cite: [error, item.state.waiting.reason]
since: time(object)

summary: >-
  {{ registry }} cannot be reached from the node, so {{ brief(distinct(siblings.map(p, workload(p)))) }} cannot start.
  {{ error.contains(['no such host', 'server misbehaving']) ? 'A host name does not resolve.'
  : error.contains(['proxyconnect', 'Proxy Authentication']) ? 'The request fails at the proxy.' : '' }}
  {{ first(mirrors, null) != null ? 'The cluster has mirrors, but none was tried for this image.' : '' }}
explanation: >-
  Images are pulled by the node itself, with the node's resolver, routes and proxy settings. A firewall must pass the
  registry and the hosts that it redirects to for layers. In a disconnected cluster this error means that no mirror rule
  covers the image, or that the rule has not reached the node yet.
remedy: >-
  Test the path from the node, and open it in DNS, the proxy or the firewall. If the cluster is meant to be disconnected,
  {{ isDefaultCatalog ? 'disable the default catalogs in OperatorHub cluster' : 'mirror the image and add a rule for it' }}.
commands:
  - run: oc debug node/{{ object.spec.nodeName }} -- chroot /host curl -sSv https://{{ registry }}/v2/
    note: Call the registry from the pod's node
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - title: Hosts that a firewall must allow
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/installation_configuration/index#configuring-firewall"

tests:
  base:
    objects:
      Pod openshift-dns/dns-x:
        status:
          containerStatuses:
            - name: dns
              image: quay.io/release/dns@sha256:ab
              state: {waiting: {reason: ErrImagePull, message: "pinging container registry quay.io: dial tcp: lookup quay.io: no such host"}}
  fires:
    - name: the name does not resolve
      says: [quay.io cannot be reached, does not resolve]
      severity: error
    - name: a first attempt may pass
      objects:
        Pod openshift-dns/dns-x: {metadata: {creationTimestamp: now-1m}}
      says: [quay.io]
      severity: info
  silent:
    - name: it is reached but not trusted
      objects:
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                image: quay.io/release/dns@sha256:ab
                state: {waiting: {reason: ErrImagePull, message: "pinging container registry quay.io: x509: certificate signed by unknown authority"}}
