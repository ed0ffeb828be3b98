id: workload.limit-range-refused
title: A LimitRange refuses a workload's pods
severity: error
confidence: proven
is: pod-refused

for: [Deployment, ReplicaSet, ReplicationController, DaemonSet, StatefulSet, Job]
let:
  event: warnings(object, '30m').find(e, e.reason == 'FailedCreate')
  refusal: >-
    isTrue(object, 'ReplicaFailure') ? condition(object, 'ReplicaFailure')
    : event != null && !pods(object).exists(p, time(p) > time(event)) ? event : null
when:
  - "!ready(object) || object.status.currentNumberScheduled == 0 || object.kind == 'Job' && object.status.completionTime == null"
  - refusal.contains(['usage per Container is ', 'usage per Pod is ', 'limit to request ratio per '])
group: ns(object)
subjects: [workload(object), "list('LimitRange', ns(object))", object]
cite: [refusal]
since: refusal

summary: >-
  The pods of {{ brief(distinct(siblings.map(w, workload(w)))) }} are refused, because their requests or limits lie outside
  the LimitRange of {{ ns(object) }}.
explanation: >-
  A LimitRange sets the least and the most that one container or pod may ask for. It is checked only when a pod is
  created, so a new range, often from the project template, breaks a workload at its next restart.
remedy: Bring the value that the message names within the range, or widen the range.
commands:
  - oc describe limitrange -n {{ ns(object) }}
references:
  - {title: Limit ranges, url: "https://kubernetes.io/docs/concepts/policy/limit-range/"}

tests:
  base:
    objects:
      Deployment shop/web:
        status: {conditions: [{type: ReplicaFailure, status: "True", message: "maximum memory usage per Container is 1Gi, but limit is 4Gi"}]}
  fires:
    - name: above the maximum
      says: [limit is 4Gi]
  silent:
    - name: all replicas run
      objects:
        Deployment shop/web: {status: {readyReplicas: 1}}
