id: generic.image-pull
title: An image cannot be pulled
severity: error
confidence: likely
is: image-pull

for: Pod
each: containers(object).filter(c, c.state.waiting.reason in ['ImagePullBackOff', 'ErrImagePull', 'InvalidImageName', 'ErrImageNeverPull', 'SignatureValidationFailed', 'RegistryUnavailable', 'ImageInspectError'])
let:
  failure: warnings(object).find(e, e.startsWith('Failed to pull image'))
when:
  - object.metadata.deletionTimestamp == null
adjust:
  - {when: "within(object, '5m') && !(repeats(failure) >= 3) && !(repeats(failure) >= 2 && isOverdue(object))", severity: info}
group: "isManaged(object) ? item.image.split('/')[0] : workload(object)"
subjects: [workload(object), object]
cite: [failure, item.state.waiting.message, item.state.waiting.reason]

summary: >-
  {{ workload(object) }} cannot pull {{ item.image }}{{ size(siblings) > 1 ? '; ' + size(siblings) + ' pods wait on that registry' : '' }}.
explanation: >-
  The kubelet retries a failed pull with a growing delay. The back-off message often hides the reason, which is at the
  end of the "Failed to pull image" event: credentials, a missing tag, an unreachable registry or a policy.
remedy: Act on the end of the pull error. To see it afresh, pull the image on the node.
commands:
  - run: oc debug node/{{ object.spec.nodeName }} -- chroot /host crictl pull {{ item.image }}
    note: Pull the image on the pod's node, to see the whole error
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - title: Images
    url: https://kubernetes.io/docs/concepts/containers/images

tests:
  base:
    objects:
      Pod openshift-dns/dns-x:
        status: {containerStatuses: [{name: dns, image: "quay.io/a/b:1", state: {waiting: {reason: ImagePullBackOff}}}]}
      Event openshift-dns/pull:
        involvedObject: {kind: Pod, name: dns-x}
        type: Warning
        message: 'Failed to pull image "quay.io/a/b:1": unexpected EOF'
  fires:
    - name: the event gives the reason
      says: [unexpected EOF]
    - name: a new pod's first try
      objects:
        Pod openshift-dns/dns-x: {metadata: {creationTimestamp: now-1m}}
      severity: info
  silent:
    - name: a pull that worked later
      objects:
        Pod openshift-dns/dns-x:
          status: {containerStatuses: [{name: dns, ready: true, state: {running: {}}}]}
    - name: the pod is being deleted
      objects:
        Pod openshift-dns/dns-x: {metadata: {deletionTimestamp: now-1m}}
