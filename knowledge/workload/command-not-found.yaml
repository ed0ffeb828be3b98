id: workload.command-not-found
title: A container's command is not in its image
severity: error
confidence: likely
is: pod-not-starting
supersedes: [generic.crash-loop]

for: Pod
each: containers(object).filter(c, !c.ready && c.state.running == null)
let:
  report: >-
    [item.state.waiting.message, item.state.terminated.message, item.lastState.terminated.message].find(m, m.matches(r'executable file (`[^`]+` )?not found|exec: .*no such file or directory'))
when:
  - object.metadata.deletionTimestamp == null
  - report != null
subjects: [workload(object), object]
cite: [report, item.image]

summary: The command of container {{ item.name }} of {{ workload(object) }} does not exist in {{ item.image }}. {{ changeNote(object) }}
explanation: >-
  The command is run without a shell, so its first item must be the program alone. It also goes missing when a tag moves to
  an image with another layout, or when a volume is mounted over its directory.
remedy: Correct the command or the image. Put each argument in an item of its own.
commands:
  - run: oc image info {{ item.image }} --show-multiarch
    note: See the image's processors and entrypoint
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 10m
references:
  - title: Investigating pod issues
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#investigating-pod-issues"

tests:
  base:
    objects:
      Pod shop/web:
        status:
          containerStatuses:
            - name: main
              image: quay.io/shop/web:2
              ready: false
              state: {waiting: {reason: CreateContainerError, message: executable file `serve` not found in $PATH}}
  fires:
    - name: the program was renamed
      says: ["quay.io/shop/web:2"]
  silent:
    - name: the runtime timed out
      objects:
        Pod shop/web:
          status:
            containerStatuses:
              - {name: main, ready: false, state: {waiting: {reason: CreateContainerError, message: context deadline exceeded}}}
    - name: the pod is being deleted
      objects:
        Pod shop/web: {metadata: {deletionTimestamp: now-1m}}
