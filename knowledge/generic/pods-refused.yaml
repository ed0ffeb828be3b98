id: generic.pods-refused
title: A workload's pods cannot be created
severity: error
confidence: likely
is: pod-refused

for: [Deployment, ReplicaSet, DaemonSet, StatefulSet, Job, ReplicationController]
let:
  refusal: refusal(object)
  policy: ref('ValidatingAdmissionPolicy.admissionregistration.k8s.io', capture(refusal, r"ValidatingAdmissionPolicy '([^']+)'"))
  binding: ref('ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io', capture(refusal, r"with binding '([^']+)'"))
  isDenied: refusal.contains(['denied request', 'denied the request', ' is invalid', 'no PriorityClass', 'RuntimeClass'])
when:
  - refusal != null
adjust:
  # A webhook that does not answer may be restarting. One that says no will say so again.
  - {when: "refusalIsYoung(object) || !isDenied && within(object, '3m')", severity: info}
# The workloads of a namespace share its quotas, constraints and service accounts.
group: "[ns(object), template(first(refusal.capture(r'is forbidden: (.{1,60})'), name(workload(object))))]"
subjects: [workload(object), policy, object]
cite: [refusal]
since: "isTrue(object, 'ReplicaFailure') ? refusal : null"

summary: The API server refuses to create the pods of {{ workload(object) }}. {{ changeNote(object) }}
explanation: >-
  Admission rejects the pod, so no pod exists to look at. The reason is on its owner: a quota, a security policy, a
  missing service account or a webhook.
remedy: Remove the obstacle that the message names, or change the pods to meet it.
commands:
  - run: oc describe {{ cli(object) }}
    note: See its settings and latest events
  - run: >-
      oc patch {{ cli(binding) }} --type merge -p '{"spec":{"validationActions":["Warn"]}}'
    note: Make the policy only warn, if its owner agrees and the pods cannot meet it
  - run: oc rollout undo {{ cli(workload(object)) }}
    when: isRestartable(object) && siblings.exists(s, whatChanged(s) != null)
    note: Go back to the last template, if its change is what is refused
  - {use: retryPods(object)}
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - title: Investigating pod issues
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#investigating-pod-issues"

tests:
  base:
    objects:
      DaemonSet openshift-dns/dns:
        status: {desiredNumberScheduled: 3, numberReady: 0}
      Event openshift-dns/refused:
        involvedObject: {kind: DaemonSet, name: dns}
        type: Warning
        reason: FailedCreate
        lastTimestamp: now-5m
        message: 'Error creating: pods "dns-" is forbidden: serviceaccount "dns" not found'
  fires:
    - {name: only an event shows it, says: [serviceaccount "dns" not found]}
    - name: refused half a minute ago
      objects:
        Deployment late/new:
          status: {conditions: [{type: ReplicaFailure, status: "True", lastTransitionTime: now-30s, message: 'admission webhook "x" denied the request'}]}
        DaemonSet openshift-dns/dns: null
        Event openshift-dns/refused: null
      severity: info
  silent:
    - name: created since
      objects:
        Event openshift-dns/created:
          {involvedObject: {kind: DaemonSet, name: dns}, type: Normal, reason: SuccessfulCreate, lastTimestamp: now-1m}
