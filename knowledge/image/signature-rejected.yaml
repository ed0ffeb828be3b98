id: image.signature-rejected
title: An image lacks the signature that the nodes' policy requires
severity: error
confidence: proven
is: image-pull

for: Pod
each: containers(object).filter(c, c.state.waiting.reason in ['ImagePullBackOff', 'ErrImagePull', 'SignatureValidationFailed'])
let:
  attempts: failedPulls(object, item)
  error: ([item.state.waiting.message] + attempts).find(e, e.contains('Source image rejected') && !e.contains('is rejected by policy'))
  registry: registryOf(item)
  policies: list('ClusterImagePolicy.config.openshift.io').filter(p, p.spec.scopes.exists(s, item.image.startsWith(s)))
when:
  - error != null
group: "[registry, isManaged(object) ? 'platform' : ns(object)]"
subjects: [workload(object), policies, object]
cite: [error, item.state.waiting.reason]
since: time(object)

summary: >-
  {{ item.image }} has no signature that the nodes accept, so {{ brief(distinct(siblings.map(p, workload(p)))) }} cannot start.
explanation: >-
  An image policy, or a policy.json placed by a MachineConfig, requires signatures for this registry. The image is
  unsigned, is signed with another key, or was mirrored without its signatures.
remedy: Mirror the signatures together with the image, or correct the key or scope in the policy.
commands:
  - run: oc debug node/{{ object.spec.nodeName }} -- chroot /host cat /etc/containers/policy.json
    note: Read the signature policy on the pod's node
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 30m
references:
  - {title: "Invalid signatures on the certified, marketplace and community indexes", url: "https://access.redhat.com/solutions/6542281", when: "item.image.contains('-index')"}
  - {title: How image signature policies work, url: "https://github.com/openshift/enhancements/blob/master/enhancements/security/openshift-image-policy.md"}

tests:
  fires:
    - name: signatures were not mirrored
      objects:
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                image: quay.io/release@sha256:ab
                state: {waiting: {reason: SignatureValidationFailed, message: "Source image rejected: A signature was required, but no signature exists"}}
      says: [no signature that the nodes accept]
  silent:
    - name: the whole registry is forbidden
      objects:
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                image: quay.io/release@sha256:ab
                state: {waiting: {reason: ErrImagePull, message: "Source image rejected: Running image x is rejected by policy."}}
