id: registry.storage-ephemeral
title: The image registry keeps its images in an emptyDir
severity: info
confidence: proven
is: configuration

for: Config.imageregistry.operator.openshift.io
let:
  lost: >-
    ifCollected(list('Pod')).filter(p, p.status.phase == 'Pending' && containers(p).exists(c, c.state.waiting.reason in ['ImagePullBackOff', 'ErrImagePull']
    && c.image.startsWith('image-registry.openshift-image-registry'))
    && (containers(p).map(c, c.state.waiting.message) + ifCollected(warnings(p))).contains(['manifest unknown', 'blob unknown', 'unknown blob']))
when:
  - object.spec.managementState == 'Managed' && object.spec.storage.emptyDir != null
adjust:
  - {when: size(lost) > 0, severity: error, confidence: likely}
affects: [lost]
cite: [object.spec.storage.emptyDir, "warnings(lost).find(e, e.contains('unknown'))"]

summary: >-
  The image registry has no persistent storage, and loses every pushed image when its pod is replaced.
  {{ size(lost) > 0 ? 'It no longer has the image of ' + brief(lost) + '.' : '' }}
explanation: >-
  Each update or drain replaces the pod. The image streams remain and still list the images, but pulling them fails. With
  more than one replica, each holds different layers.
remedy: Replace emptyDir with a claim or a bucket, then build or push the images again.
commands:
  - run: oc get imagestreams -A
    note: See which images must be copied out first, or built again
  - run: oc edit configs.imageregistry.operator.openshift.io cluster
    note: Replace emptyDir under spec.storage
warning: The change itself replaces the pod, and drops the images that it holds.
verify:
  run: oc get configs.imageregistry.operator.openshift.io cluster -o jsonpath='{.status.storage}'
  expect: It names the claim or the bucket.
  within: 10m
references:
  - title: emptyDir volumes
    url: https://kubernetes.io/docs/concepts/storage/volumes#emptydir

tests:
  base:
    objects:
      Config.imageregistry.operator.openshift.io cluster: {spec: {managementState: Managed, storage: {emptyDir: {}}}}
  fires:
    - name: only a risk
      severity: info
    - name: an image is gone
      objects:
        Pod shop/web:
          status:
            phase: Pending
            containerStatuses:
              - {name: main, image: "image-registry.openshift-image-registry.svc:5000/shop/web", state: {waiting: {reason: ErrImagePull, message: manifest unknown}}}
      severity: error
      confidence: likely
  silent:
    - name: the registry is removed
      objects:
        Config.imageregistry.operator.openshift.io cluster: {spec: {managementState: Removed}}
