id: workload.limit-range-refused
title: A LimitRange refuses a workload's pods
severity: error
confidence: proven
is: pod-refused

for: [Deployment, ReplicaSet, ReplicationController, DaemonSet, StatefulSet, Job]
let:
  why: whyOutOfRange(object)
when:
  - why != null
adjust:
  - {when: refusalIsYoung(object), severity: info}
group: ns(object)
subjects: [workload(object), why.others, object]
cite: [why.reports, why.wanted, why.offered]
since: why.reports[0]

summary: >-
  The LimitRange of {{ ns(object) }} refuses the pods of {{ brief(distinct(siblings.map(w, workload(w)))) }}, because {{ why.reason }}.
explanation: >-
  A LimitRange sets the least and the most that one container or pod may ask for. It is checked only when a pod is
  created, so a new range, often from the project template, breaks a workload at its next restart.
remedy: "{{ why.change }}"
commands:
  - run: oc describe limitrange -n {{ ns(object) }}
    note: See the limits of the namespace
  - run: oc patch {{ cli(why.patch.target) }} --type json -p {{ why.patch.json }}
    note: Bring the containers within the range, if they can run with that
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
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
    - name: refused half a minute ago
      objects:
        Deployment late/new:
          status: {conditions: [{type: ReplicaFailure, status: "True", lastTransitionTime: now-30s, message: 'minimum cpu usage per Container is 100m, but request is 1m'}]}
        Deployment shop/web: null
      severity: info
  silent:
    - name: all replicas run
      objects:
        Deployment shop/web: {status: {readyReplicas: 1}}
