id: image.rate-limited
title: A registry limits the rate of pulls
severity: error
confidence: proven
is: image-pull

for: Pod
each: waitingForImage(object)
let:
  attempts: failedPulls(object, item)
  error: >-
    ([item.state.waiting.message] + attempts).find(e, e.contains(['toomanyrequests', '429 Too Many Requests', 'too many requests to registry']))
  registry: registryOf(item)
when:
  - error != null && !error.contains('Mirrors also failed')
group: "[registry, isManaged(object) ? 'platform' : ns(object)]"
subjects: [workload(object), object]
cite: [error, item.state.waiting.reason]
since: time(object)

summary: >-
  {{ registry }} refuses more pulls from this cluster for now, so {{ brief(distinct(siblings.map(p, workload(p)))) }} cannot start.
explanation: >-
  Docker Hub and others count anonymous pulls by source address, which all nodes behind one gateway share. A drain or an
  update, or imagePullPolicy Always, soon uses the allowance up.
remedy: Add a login for {{ registry }} to the pull secret, or copy the image to a registry of your own.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready. Without a login or a copy, that must wait until the registry's limit resets.
  within: 5m
references:
  - title: Rate limits of Quay.io
    url: https://access.redhat.com/solutions/6218921
    when: registry == 'quay.io'
  - {title: Docker Hub's pull limits, url: "https://www.docker.com/increase-rate-limits", when: "registry.contains('docker.io')"}

tests:
  fires:
    - name: a short name on Docker Hub
      objects:
        Pod shop/cache:
          status:
            containerStatuses:
              - name: redis
                image: redis:7
                state: {waiting: {reason: ErrImagePull, message: "toomanyrequests: You have reached your pull rate limit."}}
      says: [docker.io refuses more pulls]
  silent:
    - name: the kubelet's own limit passes by itself
      objects:
        Pod shop/cache:
          status: {containerStatuses: [{name: redis, image: redis, state: {waiting: {reason: ErrImagePull, message: pull QPS exceeded}}}]}
