id: image.tag-not-mirrored
title: An image is pulled by tag, but its mirror rule applies only to digests
severity: error
confidence: proven
is: image-pull
supersedes: [image.registry-unreachable, image.pull-denied]

for: Pod
each: waitingForImage(object)
let:
  attempts: failedPulls(object, item)
  error: >-
    ([item.state.waiting.message] + attempts).find(e,
    e.contains(['dial tcp', 'pinging container registry', 'pinging docker registry', 'is blocked in ']))
  policy: >-
    (list('ImageDigestMirrorSet') + list('ImageContentSourcePolicy')).find(p,
    first(p.spec.imageDigestMirrors, p.spec.repositoryDigestMirrors).exists(m, item.image.startsWith(m.source)))
  entry: first(policy.spec.imageDigestMirrors, policy.spec.repositoryDigestMirrors).find(m, item.image.startsWith(m.source))
when:
  - "!item.image.contains('@sha256:')"
  - error != null && !error.contains('Mirrors also failed')
  - policy != null
unless:
  - list('ImageTagMirrorSet').exists(p, p.spec.imageTagMirrors.exists(m, item.image.startsWith(m.source)))
subjects: [workload(object), policy, object]
cite: [error, entry.source, item.state.waiting.reason]
since: time(object)

summary: >-
  {{ workload(object) }} asks for {{ item.image }} by tag, and {{ policy }} redirects only pulls by digest.
  The node goes to the source registry, which it cannot use.
explanation: >-
  ImageContentSourcePolicy and ImageDigestMirrorSet rules are passed over for a reference with a tag, even when the
  mirror holds that tag.
versions: ImageTagMirrorSet exists from 4.13.
remedy: Refer to the image by digest or by the mirror's own name, or add an ImageTagMirrorSet for {{ entry.source }}.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 15m
references:
  - {title: Mirroring images that are pulled by tag, url: "https://access.redhat.com/solutions/4817401"}
  - title: Configuring registry mirrors
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/images/index#images-configuration-registry-mirror_image-configuration"

tests:
  base:
    objects:
      ImageDigestMirrorSet tools: {spec: {imageDigestMirrors: [{source: quay.io/tools, mirrors: [m.example.com/tools]}]}}
      Pod shop/web:
        status:
          containerStatuses:
            - name: web
              image: quay.io/tools/web:v1
              state: {waiting: {reason: ErrImagePull, message: "pinging container registry quay.io: i/o timeout"}}
  fires:
    - name: a tag under a digest rule
      says: [redirects only pulls by digest]
  silent:
    - name: a tag rule exists and is still rolling out
      objects:
        ImageTagMirrorSet tools: {spec: {imageTagMirrors: [{source: quay.io/tools, mirrors: [m.example.com/tools]}]}}
    - name: the image is asked for by digest
      objects:
        Pod shop/web:
          status:
            containerStatuses:
              - name: web
                image: quay.io/tools/web@sha256:ab
                state: {waiting: {reason: ErrImagePull, message: "pinging container registry quay.io: i/o timeout"}}
    - name: the source answers, and lacks the tag
      objects:
        Pod shop/web:
          status:
            containerStatuses:
              - {name: web, image: "quay.io/tools/web:v1", state: {waiting: {reason: ErrImagePull, message: manifest unknown}}}
    - name: no mirror rule covers the image
      objects:
        ImageDigestMirrorSet tools:
          spec: {imageDigestMirrors: [{source: quay.io/other, mirrors: [m.example.com/tools]}]}
