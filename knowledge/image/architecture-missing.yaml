id: image.architecture-missing
title: An image has no variant for the node's architecture
severity: error
confidence: proven
is: image-pull

for: Pod
each: waitingForImage(object)
let:
  attempts: failedPulls(object, item)
  error: >-
    ([item.state.waiting.message] + attempts).find(e,
    e.contains(['no image found in manifest list for architecture', 'no image found in image index for architecture']))
when:
  - error != null
subjects: [workload(object), object]
cite: [error, item.state.waiting.reason]
since: time(object)

summary: >-
  {{ item.image }} is not built for {{ first(capture(error, r'for architecture \W*(\w+)'), 'this architecture') }},
  so {{ workload(object) }} cannot start on such a node.
explanation: >-
  The reference is a list of images, one for each architecture, and none fits the node. The scheduler does not look at
  images, so in a cluster of mixed architectures it places the pod on any node.
remedy: Use an image that is built for this architecture, or select suitable nodes by their kubernetes.io/arch label.
commands:
  - run: oc image info --show-multiarch {{ item.image }}
    note: List the architectures that the image is built for
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: Image names and multi-architecture images, url: "https://kubernetes.io/docs/concepts/containers/images"}

tests:
  fires:
    - name: no arm64 variant
      objects:
        Pod shop/web:
          status:
            containerStatuses:
              - name: web
                image: quay.io/shop/web:v9
                state: {waiting: {reason: ErrImagePull, message: 'no image found in manifest list for architecture "arm64", variant "v8", OS "linux"'}}
      says: [not built for arm64]
  silent:
    - name: another pull error
      objects:
        Pod shop/web:
          status: {containerStatuses: [{name: web, image: web, state: {waiting: {reason: ErrImagePull, message: manifest unknown}}}]}
