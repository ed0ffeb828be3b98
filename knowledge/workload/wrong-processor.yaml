id: workload.wrong-processor
title: A container's program was built for another processor
severity: error
confidence: likely
is: pod-crashing

for: Pod
each: containers(object).filter(c, !c.ready && c.restartCount > 0)
let:
  report: >-
    [item.lastState.terminated.message, lastLine(object, item.name)].find(m, m.matches(r'(?i)exec format error|CPU does not support x86-64-v\d'))
  level: capture(report, r'x86-64-v\d')
when:
  - report != null
subjects: [workload(object), object]
cite: [report, item.image, nodeOf(object).status.nodeInfo.architecture]

summary: >-
  Container {{ item.name }} of {{ workload(object) }} cannot run on {{ first(object.spec.nodeName, 'its node') }},
  {{ level != null ? 'whose CPU lacks ' + level : 'as its program is not in a format that the node executes' }}.
explanation: >-
  An image built on an ARM laptop runs only on ARM nodes. A script without a #! line, or a layer damaged on the node, gives
  the same error. Images based on RHEL 9 need x86-64-v2, which a hypervisor's default virtual CPU may hide.
remedy: >-
  {{ level != null ? "Give the node's virtual machine a newer CPU model, or the host's own."
  : "Build the image for the node's architecture. If it runs on like nodes, remove it from this one so that it is pulled again." }}
commands:
  - run: oc image info {{ item.image }} --show-multiarch
    note: See the image's processors and entrypoint
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 10m
references:
  - title: Images
    url: https://kubernetes.io/docs/concepts/containers/images

tests:
  base:
    objects:
      Pod shop/web: {status: {containerStatuses: [{name: main, ready: false, restartCount: 6}]}}
  fires:
    - name: another architecture
      logs:
        shop/web/main/previous: "exec /usr/bin/serve: exec format error"
      says: [not in a format]
    - name: an old virtual CPU
      logs:
        shop/web/main/previous: "Fatal glibc error: CPU does not support x86-64-v2"
      says: [lacks x86-64-v2]
  silent:
    - name: the program ran and failed
      logs:
        shop/web/main/previous: "error: unknown log format"
