id: workload.scratch-limit-exceeded
title: Pods are evicted for passing their own limit on local storage
severity: warning
confidence: proven
is: pod-evicted

for: Pod
let:
  at: max([time(object)] + containers(object).map(c, time(c.state.terminated.finishedAt)))
when:
  - object.status.reason == 'Evicted' && object.status.message.contains(['local ephemeral storage limit', 'ephemeral local storage usage exceeds', 'Usage of EmptyDir volume'])
adjust:
  - {when: "olderThan(at, '1h') && ready(workload(object)) || olderThan(at, '1d')", severity: info}
subjects: [workload(object), object]
cite: [object.status.message]

summary: "{{ workload(object) == object ? '' : plural(siblings, 'pod') + ' of ' }}{{ workload(object) }} wrote more to local storage than the pod's own limit allows."
explanation: >-
  Container logs, files written outside any volume, and emptyDir volumes count against the limit. The node need not be
  short of disk, and each replacement is evicted in its turn.
remedy: Raise the ephemeral-storage limit or the emptyDir's sizeLimit, or write to a persistent volume.
commands:
  - run: oc describe {{ cli(object) }}
    note: See its settings and latest events
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready, and no more are evicted.
  within: 1h
references:
  - title: Resource management for pods and containers
    url: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/

tests:
  fires:
    - name: an emptyDir outgrows its size
      objects:
        Pod shop/web: {status: {phase: Failed, reason: Evicted, message: 'Usage of EmptyDir volume "cache" exceeds the limit "1Gi". '}}
      says: [own limit]
  silent:
    - name: the node was short of disk
      objects:
        Pod shop/web: {status: {phase: Failed, reason: Evicted, message: "The node was low on resource: ephemeral-storage."}}
