id: workload.image-mismatch
title: A pod asks for an image, or lacks a pull secret, unlike the pods that run
severity: error
confidence: likely
is: image-pull
supersedes: [generic.image-pull, image.not-found, image.pull-denied, image.registry-unreachable, workload.differs]

for: Pod
let:
  why: whyNotPulled(object)
when:
  # The platform's images come from its release, so a difference there is no slip.
  - isSample(object) && !isManaged(object)
  - why != null
adjust:
  - {when: inGrace(object), severity: info}
  - {when: why.isProven, confidence: proven}
subjects: [workload(object), why.others, object]
cite: [why.reports, why.wanted, why.offered]
since: time(object)

summary: "{{ workload(object) }} cannot start, because {{ why.reason }}."
explanation: >-
  The kubelet retries a failed pull for ever, but a wrong name or a missing login fails each time. Many registries answer a name
  that does not exist as they answer a refused login, so the comparison with what runs says more than the error does.
remedy: "{{ why.change }}"
commands:
  - run: oc describe {{ cli(object) }}
    note: See its settings and latest events
  - run: oc patch {{ cli(why.patch.target) }} --type json -p {{ why.patch.json }}
    note: Change the pod template to what is known to run
  - {use: "replaceStuckPod(object, why.patch)"}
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
      Deployment shop/web:
        spec: {template: {spec: {containers: [{name: main}]}}}
      Pod shop/web-new-a:
        metadata:
          creationTimestamp: now-2m
          labels: {pod-template-hash: new}
          ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-new}]
        spec: {nodeName: worker-1, containers: [{name: main, image: "registry.example.com/web:2.O"}]}
        status: {phase: Pending, containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff}}}]}
      Event shop/e:
        involvedObject: {kind: Pod, namespace: shop, name: web-new-a}
        type: Warning
        reason: Failed
        count: 9
        lastTimestamp: now-10s
        message: 'Failed to pull image "registry.example.com/web:2.O": failed to resolve reference "registry.example.com/web:2.O": not found'
  fires:
    - name: the tag was changed
      objects:
        Pod shop/web-old-a:
          metadata: {labels: {pod-template-hash: old}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-old}]}
          spec: {nodeName: worker-1, containers: [{name: main, image: "registry.example.com/web:1.9"}]}
          status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      says: ["ran registry.example.com/web:1.9, which differs in its tag"]
      confidence: proven
    - name: its pull secret does not exist
      objects:
        Pod shop/web-new-a: {spec: {imagePullSecrets: [{name: login}]}}
        Event shop/e: {message: 'Failed to pull image "registry.example.com/web:2.O": 401 Unauthorized'}
        Event shop/f:
          involvedObject: {kind: Pod, namespace: shop, name: web-new-a}
          type: Warning
          reason: FailedToRetrieveImagePullSecret
          count: 9
          lastTimestamp: now-10s
          message: 'Unable to retrieve some image pull secrets (login); attempting to pull the image may not succeed.'
      says: ["Secret shop/login, does not exist"]
    - name: it names none, and the namespace has one
      objects:
        Secret shop/login: {type: kubernetes.io/dockerconfigjson}
        Event shop/e: {message: 'Failed to pull image "registry.example.com/web:2.O": 401 Unauthorized'}
      says: [though its namespace has login]
      confidence: likely
    - name: the pod is not a minute old
      objects:
        Pod shop/web-new-a: {metadata: {creationTimestamp: now-40s}}
        Pod shop/web-old-a:
          metadata: {labels: {pod-template-hash: old}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-old}]}
          status: {conditions: [{type: Ready, status: "True"}]}
          spec: {nodeName: worker-1, containers: [{name: main, image: "registry.example.com/web:1.9"}]}
      severity: info
  silent:
    - name: nothing to compare with
    - name: the registry limits the rate
      objects:
        Event shop/e: {message: 'Failed to pull image "registry.example.com/web:2.O": toomanyrequests'}
        Pod shop/web-old-a:
          metadata: {labels: {pod-template-hash: old}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-old}]}
          spec: {nodeName: worker-1, containers: [{name: main, image: "registry.example.com/web:1.9"}]}
          status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
