id: image.registry-forbidden
title: The cluster's registry lists forbid an image
severity: error
confidence: proven
is: image-pull

for: Pod
each: waitingForImage(object)
let:
  attempts: failedPulls(object, item)
  error: ([item.state.waiting.message] + attempts).find(e, e.contains(['is rejected by policy', 'is blocked in ']))
  config: ref('Image.config.openshift.io', 'cluster')
  sources: config.spec.registrySources
when:
  - error != null && !error.contains('Mirrors also failed')
group: "isManaged(object) ? 'platform' : ns(object)"
# To block an application's image may be the very purpose of the lists.
subjects: ["isManaged(object) ? config : null", workload(object), config, object]
cite: [error, "first(sources.allowedRegistries, sources.blockedRegistries)", item.state.waiting.reason]
since: time(object)
echoes: [is rejected by policy]

summary: >-
  The registry lists in the Image config forbid pulls from
  {{ brief(distinct(siblings.flatMap(p, containers(p)).filter(c, c.state.waiting.reason in ['ImagePullBackOff', 'ErrImagePull'])
  .map(c, first(capture(c.image, r'^([^/]*[.:][^/]*)/'), 'docker.io')))) }}, so
  {{ brief(distinct(siblings.map(p, workload(p)))) }} cannot start.
explanation: >-
  Once spec.registrySources.allowedRegistries is set, nodes reject every registry that it omits, including those of the
  release, of the catalogs and the internal one. blockedRegistries does the same for those that it names. Running pods
  are not touched, so the fault appears at the next pull or update.
remedy: >-
  Add each to allowedRegistries, or take it off blockedRegistries. Keep quay.io, registry.redhat.io, any mirror
  and the internal registry allowed.
commands:
  - run: oc edit image.config.openshift.io/cluster
    note: Edit the registry lists, which rolls out to every node
warning: The change rolls out to every node, and may drain them.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready, once the machine config pools have updated.
  within: 30m
references:
  - title: Image configuration resources
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/images/index#image-configuration"

tests:
  fires:
    - name: the release registry is not allowed
      objects:
        Image.config.openshift.io cluster: {spec: {registrySources: {allowedRegistries: [reg.example.com]}}}
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                image: quay.io/release@sha256:ab
                state: {waiting: {reason: ErrImagePull, message: "Source image rejected: Running image docker://quay.io/release@sha256:ab is rejected by policy."}}
      says: [forbid pulls from quay.io]
      subject: Image cluster
    - name: two registries are forbidden
      objects:
        Pod openshift-dns/dns-x:
          status: {containerStatuses: [{name: dns, image: quay.io/release, state: {waiting: {reason: ErrImagePull, message: is rejected by policy.}}}]}
        Pod openshift-marketplace/catalog-x:
          status: {containerStatuses: [{name: server, image: registry.redhat.io/index, state: {waiting: {reason: ErrImagePull, message: is rejected by policy.}}}]}
      says: [quay.io and registry.redhat.io]
  silent:
    - name: a signature is missing instead
      objects:
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                image: quay.io/release@sha256:ab
                state: {waiting: {reason: ErrImagePull, message: "Source image rejected: A signature was required, but no signature exists"}}
