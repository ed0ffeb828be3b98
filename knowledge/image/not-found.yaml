id: image.not-found
title: An image's tag, digest or repository does not exist
severity: error
confidence: proven
is: image-pull

for: Pod
each: waitingForImage(object)
let:
  attempts: failedPulls(object, item)
  error: >-
    ([item.state.waiting.message] + attempts).find(e, e.contains(['manifest unknown', 'name unknown', 'repository not found',
    'was deleted or has expired', 'StatusCode: 404', 'code = NotFound', item.image + ': not found']))
  isInternal: item.image.startsWith('image-registry.openshift-image-registry')
when:
  - error != null && !error.contains('Mirrors also failed')
group: "[capture(item.image, r'^[^@]+'), isManaged(object) ? 'platform' : ns(object)]"
subjects: [workload(object), object]
cite: [error, item.state.waiting.reason]
since: time(object)

summary: >-
  The registry has no image {{ item.image }}, so {{ workload(object) }} cannot start.
  {{ isInternal ? 'The internal registry loses images when they are pruned, or when it restarts on emptyDir storage.' : '' }}
explanation: >-
  The registry answered, and does not know this tag, digest or repository. The reference is mistyped, the image was never
  pushed, or it has since been pruned or has expired. Nodes that still hold a copy hide the loss until the pod moves.
remedy: Correct the reference, or push the image again.
commands:
  - run: oc image info {{ item.image }}
    note: Ask the registry for the image
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: Image names and pulling, url: "https://kubernetes.io/docs/concepts/containers/images"}

tests:
  fires:
    - name: one application's typo is only a warning
      objects:
        Pod shop/web:
          status:
            containerStatuses:
              - name: web
                image: quay.io/shop/web:v9
                state: {waiting: {reason: ErrImagePull, message: "reading manifest v9 in quay.io/shop/web: manifest unknown"}}
      says: [manifest unknown, "quay.io/shop/web:v9"]
      severity: warning
  silent:
    - name: it is the mirror that lacks it
      objects:
        Pod shop/web:
          status:
            containerStatuses:
              - name: web
                image: quay.io/shop/web:v9
                state: {waiting: {reason: ErrImagePull, message: "(Mirrors also failed: [m.example.com/web:v9: manifest unknown]): i/o timeout"}}
