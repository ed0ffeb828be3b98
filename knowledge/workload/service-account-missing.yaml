id: workload.service-account-missing
title: A workload's service account does not exist
severity: error
confidence: proven
is: pod-refused

for: [Deployment, ReplicaSet, ReplicationController, DaemonSet, StatefulSet, Job]
let:
  refusal: refusal(object)
  account: capture(refusal, r'serviceaccount "([^"]+)" not found')
when:
  - account != null
adjust:
  - {when: refusalIsYoung(object), severity: info}
subjects: [workload(object), "ref('ServiceAccount', ns(object), account)", object]
cite: [refusal, object.spec.template.spec.serviceAccountName]
since: refusal

summary: The pods of {{ workload(object) }} are refused, because service account {{ account }} does not exist. {{ changeNote(object) }}
explanation: >-
  A pod is admitted only if its service account exists. An operator's accounts are owned by its CSV and are deleted with
  it, even when another version still uses them.
remedy: Create the account with its role bindings, correct serviceAccountName, or reinstall whatever provided it.
commands:
  - run: oc create serviceaccount {{ account }} -n {{ ns(object) }}
    note: Create the account
  - {use: retryPods(object)}
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: Service accounts for pods, url: "https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/"}

tests:
  base:
    objects:
      Deployment shop/web:
        status: {conditions: [{type: ReplicaFailure, status: "True", message: 'error looking up service account shop/web: serviceaccount "web" not found'}]}
  fires:
    - name: the account is gone
      says: [service account web does not exist]
    - name: refused half a minute ago
      objects:
        Deployment late/new:
          status: {conditions: [{type: ReplicaFailure, status: "True", lastTransitionTime: now-30s, message: 'serviceaccount "web" not found'}]}
        Deployment shop/web: null
      severity: info
  silent:
    - name: the condition has cleared
      objects:
        Deployment shop/web:
          status: {conditions: [{type: ReplicaFailure, status: "False", message: 'serviceaccount "web" not found'}]}
