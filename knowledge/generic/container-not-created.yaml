id: generic.container-not-created
title: A container cannot be created or started
severity: error
confidence: likely
is: pod-not-starting

for: Pod
each: containers(object).filter(c, c.state.waiting.reason in ['CreateContainerConfigError', 'CreateContainerError', 'RunContainerError', 'PostStartHookError'])
when:
  - object.metadata.deletionTimestamp == null
adjust:
  # A busy runtime fails to create a container and succeeds later. The other reasons come from the pod's own spec.
  - {when: "item.state.waiting.reason == 'CreateContainerError' || isManaged(object) ? within(object, '5m') : inGrace(object)", severity: info}
subjects: [workload(object), object]
cite:
  - item.state.waiting.message
  - warnings(object, '1h').filter(e, e.reason.startsWith('Failed')).take(2)
  - item.state.waiting.reason

summary: Container {{ item.name }} of {{ workload(object) }} is stuck in {{ item.state.waiting.reason }}.
explanation: >-
  The pod has a node and its image, but the kubelet or the runtime cannot put the container together. The message names
  what is lacking, such as a Secret, a key, an executable or a permission.
remedy: Supply or correct what the message names. The kubelet retries by itself.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read the pod's events
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - title: Investigating pod issues
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#investigating-pod-issues"

tests:
  base:
    objects:
      Pod shop/web:
        status:
          containerStatuses: [{name: web, state: {waiting: {reason: CreateContainerError, message: executable file not found}}}]
  fires:
    - name: an application's is at most a warning
      says: [executable file not found]
      severity: warning
    - name: the pod is two minutes old
      objects:
        Pod shop/web: {metadata: {creationTimestamp: now-2m}}
      severity: info
  silent:
    - name: merely being created
      objects:
        Pod shop/web:
          status: {containerStatuses: [{name: web, state: {waiting: {reason: ContainerCreating}}}]}
    - name: the pod is being deleted
      objects:
        Pod shop/web: {metadata: {deletionTimestamp: now-1m}}
