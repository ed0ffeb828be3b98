id: workload.quota-exceeded
title: A resource quota is used up
severity: error
confidence: proven
is: pod-refused

for: [Deployment, ReplicaSet, ReplicationController, DaemonSet, StatefulSet, Job]
let:
  why: whyOverQuota(object)
  quota: why.others[0]
when:
  - why.kind in ['exceeded', 'has-room']
adjust:
  - {when: "why.kind == 'has-room' || refusalIsYoung(object)", severity: info}
  # Pods that are ending, and Jobs that finish, give their share back.
  - {when: "!why.isLasting && within(first(why.reports[0].firstTimestamp, why.reports[0]), '10m')", severity: info}
group: quota
subjects: [workload(object), quota, object]
cite: [why.reports, why.wanted, why.offered]
since: why.reports[0]

summary: >-
  Quota {{ name(quota) }} in {{ ns(object) }} refuses the pods of {{ brief(distinct(siblings.map(w, workload(w)))) }}: {{ why.reason }}.
  {{ changeNote(object) }}
explanation: >-
  A pod that would take the namespace past its quota is refused outright, so there is no pending pod to look at. A rolling
  update needs room for the extra pod too, and stalls when the quota fits only the steady state.
remedy: "{{ why.change }}"
commands:
  - run: oc describe {{ cli(quota) }}
    note: See the quota and its use
  - run: oc patch {{ cli(why.patch.target) }} --type json -p {{ why.patch.json }}
    note: Raise the quota, if its owner agrees
  - {use: retryPods(object)}
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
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
      says: [Quota compute in shop, "it allows pods=4, 4 is in use", "Raise pods to 6"]
    - name: the quota was raised, and the controller has not tried again
      objects:
        ResourceQuota shop/compute: {spec: {hard: {pods: "9"}}, status: {used: {pods: "4"}}}
      severity: info
    - name: the old pod runs, and the rollout has no room
      objects:
        Deployment shop/web: {status: {readyReplicas: 1, replicas: 1, unavailableReplicas: 1}}
      severity: warning
    - name: a pod that is ending will give its share back
      objects:
        Deployment shop/web:
          status: {conditions: [{type: ReplicaFailure, status: "True", lastTransitionTime: now-3m, message: 'exceeded quota: compute, requested: pods=1, used: pods=4, limited: pods=4'}]}
        Pod shop/web-a: {metadata: {deletionTimestamp: now-5s, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web}]}}
      severity: info
  silent:
    - name: all replicas run
      objects:
        Deployment shop/web: {status: {readyReplicas: 1}}
