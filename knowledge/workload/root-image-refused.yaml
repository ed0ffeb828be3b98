id: workload.root-image-refused
title: A pod must not run as root, but its image may
severity: error
confidence: likely
is: pod-not-starting

for: Pod
each: containers(object).filter(c, c.state.waiting.reason == 'CreateContainerConfigError')
let:
  scc: annotation(object, 'openshift.io/scc')
when:
  - item.state.waiting.message.contains(['container has runAsNonRoot and image', 'runAsUser breaks non-root policy'])
subjects: [workload(object), object, "ref('SecurityContextConstraints', scc)"]
cite: [item.state.waiting.message, scc]

summary: >-
  Container {{ item.name }} of {{ workload(object) }} has runAsNonRoot, and no numeric user other than root.
  {{ scc == null ? '' : 'It was admitted under SCC ' + scc + '.' }}
explanation: >-
  The restricted SCCs assign a user id. Under nonroot, anyuid or a custom one, the image's own user applies, and the
  kubelet refuses it if that is root or a name. Pods that used to work fail so after a wider SCC is granted to their
  account or to all users.
remedy: Take back the SCC if it was not meant for this pod. Otherwise set a numeric runAsUser, or a numeric USER in the image.
commands:
  - run: oc adm policy who-can use scc {{ scc }} -n {{ ns(object) }}
    note: See who may use that SCC
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 10m
references:
  - title: An image with a non-numeric user
    url: https://access.redhat.com/solutions/6495371

tests:
  fires:
    - name: a user by name
      objects:
        Pod shop/web:
          metadata: {annotations: {openshift.io/scc: nonroot}}
          status:
            containerStatuses:
              - name: main
                state: {waiting: {reason: CreateContainerConfigError, message: container has runAsNonRoot and image has non-numeric user (nobody)}}
      says: [SCC nonroot]
  silent:
    - name: a missing Secret
      objects:
        Pod shop/web:
          status: {containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: secret "db" not found}}}]}
