id: workload.quota-needs-requests
title: A quota requires requests or limits that a workload does not set
severity: error
confidence: proven
is: pod-refused

for: [Deployment, ReplicaSet, ReplicationController, DaemonSet, StatefulSet, Job]
let:
  why: whyOverQuota(object)
  quota: why.others[0]
when:
  - why.kind == 'unstated'
adjust:
  - {when: refusalIsYoung(object), severity: info}
group: quota
subjects: [workload(object), quota, object]
cite: [why.reports, why.offered]
since: why.reports[0]

summary: >-
  Quota {{ name(quota) }} in {{ ns(object) }} refuses the pods of {{ brief(distinct(siblings.map(w, workload(w)))) }}: {{ why.reason }}.
explanation: >-
  Once a quota covers CPU or memory, every container must state that request or limit, however much room is left. The
  platform's own pods set no limits, so such a quota stops them entirely.
remedy: "{{ isManaged(object) ? 'Remove the quota from this namespace, or keep it out of the cluster quota.' : why.change }}"
commands:
  - run: oc describe {{ cli(quota) }}
    note: See the quota and its use
  - run: oc patch {{ cli(why.patch.target) }} --type json -p {{ why.patch.json }}
    note: Set starting values, and then adjust them to what the containers use
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: Resource quotas, url: "https://kubernetes.io/docs/concepts/policy/resource-quotas/"}

tests:
  fires:
    - name: no limits set
      objects:
        Deployment shop/web:
          status: {conditions: [{type: ReplicaFailure, status: "True", message: 'pods "web-x" is forbidden: failed quota: compute: must specify limits.cpu'}]}
      says: [must specify limits.cpu, LimitRange]
    - name: refused half a minute ago
      objects:
        Deployment late/new:
          status: {conditions: [{type: ReplicaFailure, status: "True", lastTransitionTime: now-30s, message: 'failed quota: compute: must specify limits.cpu'}]}
      severity: info
  silent:
    - name: the quota is full instead
      objects:
        Deployment shop/web:
          status: {conditions: [{type: ReplicaFailure, status: "True", message: "exceeded quota: compute, requested: pods=1"}]}
