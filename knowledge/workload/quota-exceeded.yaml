id: workload.quota-exceeded
title: A resource quota is used up
severity: error
confidence: proven
is: pod-refused

for: [Deployment, ReplicaSet, ReplicationController, DaemonSet, StatefulSet, Job]
let:
  event: warnings(object, '30m').find(e, e.reason == 'FailedCreate')
  refusal: >-
    isTrue(object, 'ReplicaFailure') ? condition(object, 'ReplicaFailure')
    : event != null && !pods(object).exists(p, time(p) > time(event)) ? event : null
  quota: "capture(refusal, r'exceeded quota: ([^,\\s]+)')"
  culprit: first(get('ClusterResourceQuota.quota.openshift.io', quota), ref('ResourceQuota', ns(object), quota))
when:
  - "!ready(object) || object.status.currentNumberScheduled == 0 || object.kind == 'Job' && object.status.completionTime == null"
  - quota != null
group: "[ns(object), quota]"
subjects: [workload(object), culprit, object]
cite: [refusal]
since: refusal

summary: >-
  Quota {{ quota }} in {{ ns(object) }} has no room for the pods of {{ brief(distinct(siblings.map(w, workload(w)))) }}.
  It allows {{ first(capture(refusal, r'limited. (\S+)'), 'less than they need') }}.
explanation: >-
  A pod that would take the namespace past its quota is refused outright, so there is no pending pod to look at. A rolling
  update needs room for the extra pod too, and stalls when the quota fits only the steady state.
remedy: Raise the quota, free some of it, or lower what the pods ask for.
commands:
  - oc describe {{ cli(culprit) }}
references:
  - {title: Resource quotas, url: "https://kubernetes.io/docs/concepts/policy/resource-quotas/"}

tests:
  base:
    objects:
      Deployment shop/web:
        status:
          conditions:
            - type: ReplicaFailure
              status: "True"
              message: 'pods "web-x" is forbidden: exceeded quota: compute, requested: pods=1, used: pods=4, limited: pods=4'
  fires:
    - name: no room for one more
      says: [Quota compute in shop, It allows pods=4]
  silent:
    - name: all replicas run
      objects:
        Deployment shop/web: {status: {readyReplicas: 1}}
