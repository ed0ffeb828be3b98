id: generic.pod-evicted
title: Pods were evicted or turned away by their node
severity: warning
confidence: likely
is: pod-evicted

for: Pod
let:
  at: max([time(object)] + object.status.conditions.map(c, time(c)) + containers(object).map(c, time(c.state.terminated.finishedAt)))
when:
  - object.status.phase == 'Failed'
  - object.status.reason.startsWith(['Evicted', 'OutOf', 'UnexpectedAdmissionError', 'TopologyAffinityError', 'SMTAlignmentError'])
adjust:
  - {when: "olderThan(at, '1h') && size(failing(nodeOf(object))) == 0", severity: info}
  # The replacements run, and the node has recovered, so the evicted pod is only a record of the outage.
  - {when: "olderThan(at, '15m') && workload(object) != object && ready(workload(object)) && size(failing(nodeOf(object))) == 0", severity: info}
subjects: [workload(object), object]
cite: [object.status.message, object.status.reason]

summary: "{{ workload(object) == object ? '' : plural(siblings, 'pod') + ' of ' }}{{ workload(object) }} ended as {{ object.status.reason }} on {{ first(brief(siblings.map(p, p.spec.nodeName)), 'a node') }}."
explanation: >-
  The kubelet evicts pods when its node runs short of a resource, or when a pod passes its own storage limit, and turns
  away pods that it cannot fit. Such pods stay as Failed until someone deletes them, so old ones are only history.
remedy: Relieve the shortage that the message names, then delete the failed pods.
commands:
  - run: oc get pods -n {{ ns(object) }} --field-selector status.phase=Failed
    note: List the failed pods
  - run: oc delete pod -n {{ ns(object) }} {{ siblings.filter(p, ns(p) == ns(object)).take(20).map(p, name(p)) }}
    note: Delete the evicted ones, once the shortage is relieved
warning: A deleted pod's logs and status are lost.
verify:
  run: oc get pods -n {{ ns(object) }} --field-selector status.phase=Failed
  expect: No newly evicted pod is listed.
  within: 30m
references:
  - title: Which file systems the kubelet watches, and when it evicts
    url: https://access.redhat.com/articles/4766521
    when: contains(object.status.message, ['ephemeral', 'DiskPressure', 'inodes'])
  - title: Resource management for pods and containers
    url: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/

tests:
  base:
    objects:
      Pod shop/web:
        metadata: {creationTimestamp: now-20m}
        status: {phase: Failed, reason: Evicted, message: "The node was low on resource: memory."}
  fires:
    - {name: lately, says: [low on resource], severity: warning}
    - name: long ago
      severity: info
      objects:
        Pod shop/web: {metadata: {creationTimestamp: now-9d}}
    - name: replaced since
      severity: info
      objects:
        Pod shop/web: {metadata: {ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web}]}}
        StatefulSet shop/web: {spec: {replicas: 1}, status: {readyReplicas: 1}}
  silent:
    - name: a pod that simply failed
      objects:
        Pod shop/web: {status: {reason: null, message: null}}
