id: image.mirror-incomplete
title: An image is missing from the mirror registry
severity: error
confidence: proven
is: image-pull

for: Pod
each: waitingForImage(object)
let:
  attempts: failedPulls(object, item)
  error: ([item.state.waiting.message] + attempts).find(e, e.contains('Mirrors also failed'))
  # The error after the brackets is the source registry's, and is expected when disconnected.
  lacking: capture(error, r'\[([^\[\]\s/]+)/[^\]]*(?:manifest unknown|name unknown|not found|StatusCode. 404)')
  policies: list('ImageDigestMirrorSet') + list('ImageContentSourcePolicy') + list('ImageTagMirrorSet')
  covering: >-
    policies.filter(p, first(p.spec.imageDigestMirrors, p.spec.repositoryDigestMirrors, p.spec.imageTagMirrors)
    .exists(m, item.image.startsWith(m.source)))
when:
  - lacking != null
group: "[lacking, isManaged(object) ? 'platform' : ns(object)]"
subjects: [workload(object), covering, object]
cite: [error, item.state.waiting.reason]
since: time(object)

summary: >-
  The mirror {{ lacking }} does not hold {{ item.image }} and the source registry fails too, so
  {{ brief(distinct(siblings.map(p, workload(p)))) }} cannot start.
explanation: >-
  The node tries each mirror and then the source. The mirror answered that it has no such manifest: the image was left out
  of the mirroring, was pruned from the mirror, or was copied in a way that changed its digest.
remedy: >-
  Mirror the release or catalog again with digests preserved, and apply the mirror rules that this produces. The pods
  then retry by themselves.
commands:
  - run: oc image info {{ capture(error, r'Mirrors also failed. \[(\S+):\s') }}
    note: Ask the mirror for the image
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - title: Configuring registry mirrors
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/images/index#images-configuration-registry-mirror_image-configuration"

tests:
  base:
    objects:
      ImageContentSourcePolicy release: {spec: {repositoryDigestMirrors: [{source: quay.io/release, mirrors: ["m.example.com:5000/ocp"]}]}}
  fires:
    - name: the mirror's error counts, not the source's
      objects:
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                image: quay.io/release@sha256:ab
                state:
                  waiting:
                    reason: ErrImagePull
                    message: "(Mirrors also failed: [m.example.com:5000/ocp@sha256:ab: manifest unknown]): quay.io/release@sha256:ab: i/o timeout"
      says: ["m.example.com:5000 does not hold"]
  silent:
    - name: only the source lacks it
      objects:
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                image: quay.io/release@sha256:ab
                state:
                  waiting:
                    reason: ErrImagePull
                    message: "(Mirrors also failed: [m.example.com:5000/ocp@sha256:ab: i/o timeout]): quay.io/release@sha256:ab: manifest unknown"
