id: registry.pulls-fail-while-down
title: Pods cannot pull from the internal registry, which is down
severity: error
confidence: likely
is: symptom
supersedes: [image.registry-unreachable, generic.image-pull, generic.workload-short]

for: Pod
each: >-
  containers(object).filter(c, c.state.waiting.reason in ['ImagePullBackOff', 'ErrImagePull']
  && c.image.startsWith('image-registry.openshift-image-registry.svc'))
let:
  registry: registryDeployment()
  operator: ref('ClusterOperator', 'image-registry')
  availability: condition(operator, 'Available')
  failure: first(warnings(object).find(e, e.startsWith('Failed to pull image')), item.state.waiting.message, item.image)
when:
  - "registry.metadata != null ? replicas(registry).ready == 0 : availability.status == 'False'"
unless:
  # The registry gave this answer, so the pull would fail with it up as well.
  - failure.contains(['manifest unknown', 'name unknown', 'authentication required', 'x509:'])
adjust:
  - {when: "within(object, '5m')", severity: info}
group: "isManaged(object) ? 'platform' : ns(object)"
subjects: [workload(object), object, "registry.metadata == null ? operator : null"]
affects: [workload(object), object]
cite: [failure, item.image]

summary: "{{ brief(distinct(siblings.map(p, workload(p)))) }} cannot start, because the internal registry has no ready pod to pull from."
explanation: >-
  Images that were built in the cluster or imported into an image stream are served by the internal registry. While it is
  down, running pods carry on, but none that must pull from it can start.
remedy: Bring the registry back. The kubelet then pulls again by itself.
commands:
  - run: oc get pods -n openshift-image-registry -l docker-registry=default
    note: List the registry's pods
  - run: oc describe clusteroperator/image-registry
    note: Read what its operator reports
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: Images, url: "https://kubernetes.io/docs/concepts/containers/images"}

tests:
  base:
    objects:
      Deployment openshift-image-registry/image-registry: {spec: {replicas: 2}, status: {unavailableReplicas: 2}}
      Pod shop/web:
        status:
          containerStatuses:
            - name: web
              image: image-registry.openshift-image-registry.svc:5000/shop/web
              state: {waiting: {reason: ErrImagePull, message: "dial tcp 172.30.0.9:5000: connect: connection refused"}}
  fires:
    - {name: no registry pod is ready, subject: Pod shop/web, says: [no ready pod to pull from, connection refused]}
    - name: only its operator was collected
      objects:
        Deployment openshift-image-registry/image-registry: null
        ClusterOperator image-registry: {status: {conditions: [{type: Available, status: "False"}]}}
      says: [no ready pod to pull from]
    - name: the pod is two minutes old
      objects:
        Pod shop/web: {metadata: {creationTimestamp: now-2m}}
      severity: info
  silent:
    - name: the registry is up, so the way to it is at fault
      objects:
        Deployment openshift-image-registry/image-registry: {status: {readyReplicas: 1}}
    - name: the image is missing, which the registry's return will not change
      objects:
        Pod shop/web:
          status:
            containerStatuses:
              - name: web
                image: image-registry.openshift-image-registry.svc:5000/shop/web
                state: {waiting: {reason: ErrImagePull, message: manifest unknown}}
