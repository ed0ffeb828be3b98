id: node.kernel-module-rejected
title: A node's kernel rejects a driver that no trusted key has signed
severity: error
confidence: proven
is: configuration
supersedes: [generic.crash-loop]

for: cluster
logs:
  rejected: {pattern: 'Key was rejected by service|not signed by a key that is trusted|could not insert [^:]+: Required key not available'}
each: hits(rejected).filter(l, l.writer.kind == 'Pod')
let:
  pod: item.writer
  # The other parts of a device's operator wait on that node for the driver.
  waiting: pods(nodeOf(pod)).filter(p, ns(p) == ns(pod) && !ready(p) && workload(p).kind == 'DaemonSet')
when:
  - "!ready(pod)"
subjects: [workload(pod), pod, nodeOf(pod)]
affects: [waiting, "waiting.map(p, workload(p))"]
cite: [item, pod.spec.nodeName]

summary: >-
  {{ workload(pod) }} cannot load its kernel module on {{ pod.spec.nodeName }}, because the kernel does not trust its signature.
explanation: >-
  With Secure Boot on, the kernel loads only modules that an enrolled key has signed. A driver that a pod builds on the node has
  no such signature. The pods that need the device wait, and the node never offers it to the scheduler.
remedy: Use a signed driver and enrol its key on the nodes, or turn Secure Boot off in their firmware or VM settings.
commands:
  - run: oc debug node/{{ pod.spec.nodeName }} -- chroot /host mokutil --sb-state
    note: See whether Secure Boot is on
verify:
  run: oc get pods -n {{ ns(pod) }} -o wide
  expect: The driver's pod is ready, and so are those that waited for it.
  within: 15m

tests:
  base:
    objects:
      Pod drivers/loader: {spec: {nodeName: worker-0}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
    logs:
      drivers/loader/loader: "modprobe: ERROR: could not insert 'acme': Key was rejected by service"
  fires:
    - {name: modprobe is refused, says: [on worker-0]}
  silent:
    - name: it did without the module
      objects:
        Pod drivers/loader: {status: {conditions: [{type: Ready, status: "True"}]}}
