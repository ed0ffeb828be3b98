id: image.invalid-name
title: An image reference is malformed or ambiguous
severity: error
confidence: proven
is: image-pull

for: Pod
each: containers(object).filter(c, c.state.waiting.reason in ['InvalidImageName', 'ImageInspectError'])
let:
  isShort: item.state.waiting.message.contains('short name mode is enforcing')
when:
  - item.state.waiting.reason == 'InvalidImageName' || isShort
group: "[ns(object), item.image]"
subjects: [workload(object), object]
cite: [item.state.waiting.message, item.state.waiting.reason]

summary: >-
  {{ brief(distinct(siblings.map(p, workload(p)))) }} in {{ ns(object) }} cannot start, because the image reference "{{ item.image }}"
  {{ isShort ? 'names no registry and could mean several' : 'is not valid' }}.
explanation: >-
  The node rejects the reference before it asks any registry. The usual causes are a template variable that was not
  filled in, upper-case letters, a scheme such as https://, or a short name where the runtime requires a full one.
remedy: Write the reference in full, as registry/repository:tag or registry/repository@digest.
commands:
  - run: oc edit {{ cli(workload(object)) }}
    note: Correct the image reference
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: Image names and pulling, url: "https://kubernetes.io/docs/concepts/containers/images"}

tests:
  fires:
    - name: an unfilled variable
      objects:
        Pod shop/web:
          status: {containerStatuses: [{name: web, image: "web:${TAG}", state: {waiting: {reason: InvalidImageName}}}]}
      says: ["web:${TAG}", is not valid]
  silent:
    - name: the node's storage is damaged instead
      objects:
        Pod shop/web:
          status: {containerStatuses: [{name: web, image: web, state: {waiting: {reason: ImageInspectError, message: layer not known}}}]}
