id: workload.quota-needs-requests
title: A quota requires requests or limits that a workload does not set
severity: error
confidence: proven
is: pod-refused

for: [Deployment, ReplicaSet, ReplicationController, DaemonSet, StatefulSet, Job]
let:
  event: warnings(object, '30m').find(e, e.reason == 'FailedCreate')
  refusal: >-
    isTrue(object, 'ReplicaFailure') ? condition(object, 'ReplicaFailure')
    : event != null && !pods(object).exists(p, time(p) > time(event)) ? event : null
  quota: "capture(refusal, r'failed quota: ([^:\\s]+): must specify')"
when:
  - "!ready(object) || object.status.currentNumberScheduled == 0 || object.kind == 'Job' && object.status.completionTime == null"
  - quota != null
group: "[ns(object), quota]"
subjects: [workload(object), "ref('ResourceQuota', ns(object), quota)", object]
cite: [refusal]
since: refusal

summary: >-
  The pods of {{ brief(distinct(siblings.map(w, workload(w)))) }} are refused, because quota {{ quota }} in {{ ns(object) }}
  counts requests or limits that they do not set.
explanation: >-
  Once a quota covers CPU or memory, every container must state that request or limit, however much room is left. The
  platform's own pods set no limits, so such a quota stops them entirely.
remedy: >-
  {{ ns(object).startsWith('openshift-') ? 'Remove the quota from this namespace, or keep it out of the cluster quota.'
  : 'Set the values that the message lists, or add a LimitRange that supplies defaults.' }}
commands:
  - oc describe quota,appliedclusterresourcequota -n {{ ns(object) }}
references:
  - {title: Resource quotas, url: "https://kubernetes.io/docs/concepts/policy/resource-quotas/"}

tests:
  fires:
    - name: no limits set
      objects:
        Deployment shop/web:
          status: {conditions: [{type: ReplicaFailure, status: "True", message: 'pods "web-x" is forbidden: failed quota: compute: must specify limits.cpu'}]}
      says: [must specify limits.cpu, LimitRange]
  silent:
    - name: the quota is full instead
      objects:
        Deployment shop/web:
          status: {conditions: [{type: ReplicaFailure, status: "True", message: "exceeded quota: compute, requested: pods=1"}]}
