id: workload.scc-refused
title: No security context constraint admits a workload's pods
severity: error
confidence: proven
is: pod-refused

for: [Deployment, ReplicaSet, ReplicationController, DaemonSet, StatefulSet, Job]
let:
  refusal: refusal(object)
  # Most of the message lists the constraints that the account may not use, which explains nothing.
  fields: distinct(captureAll(refusal, r'([\w./-]+). (?:Invalid value|Forbidden. seccomp)').map(f, split(f, '.')[-1]))
  account: first(object.spec.template.spec.serviceAccountName, 'default')
  # Anything beyond a fixed id needs a person's judgement, so no grant is offered.
  narrowest: >-
    size(fields) == 0 || !fields.all(f, f in ['runAsUser', 'fsGroup']) ? null
    : refusal.matches(r'runAsUser: Invalid value: 0\b') ? 'anyuid' : refusal.contains('restricted-v2') ? 'nonroot-v2' : 'nonroot'
when:
  - refusal.contains('unable to validate against any security context constraint')
adjust:
  - {when: refusalIsYoung(object), severity: info}
group: ns(object)
subjects: [workload(object), object]
cite: [refusal]
since: refusal

summary: >-
  The pods of {{ brief(distinct(siblings.map(w, workload(w)))) }} in {{ ns(object) }} are refused, because no security
  context constraint that service account {{ account }} may use allows {{ size(fields) > 0 ? 'their ' + brief(fields) : 'them' }}.
explanation: >-
  Every pod must fit one SCC that its service account may use. By default that is only the restricted one, which assigns
  user and group ids from the project's range and allows no host access. Manifests written for plain Kubernetes often fix
  an id, and so no pod is ever created.
remedy: >-
  Remove the refused settings from the pod template. If the pods need them, grant the narrowest SCC that allows them:
  nonroot-v2 for a fixed user other than root. Do not edit the default SCCs.
commands:
  - run: oc get {{ cli(workload(object)) }} -o yaml | oc adm policy scc-subject-review -f -
    note: See which SCC would admit it
  - run: oc adm policy add-scc-to-user {{ narrowest }} -z {{ account }} -n {{ ns(object) }}
    note: only if the pods need the refused settings
  - use: retryPods(object)
    when: narrowest != null
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
warning: "{{ narrowest == null ? '' : 'The grant applies to every pod that runs under that service account.' }}"
references:
  - {title: Granting an application the right SCC, url: "https://access.redhat.com/solutions/7058224"}
  - title: Managing security context constraints
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/authentication_and_authorization/index#managing-pod-security-policies"

tests:
  base:
    objects:
      DaemonSet agents/scanner: {status: {desiredNumberScheduled: 3, currentNumberScheduled: 0, numberReady: 0}}
      Event agents/refused:
        type: Warning
        reason: FailedCreate
        lastTimestamp: now-5m
        involvedObject: {apiVersion: apps/v1, kind: DaemonSet, namespace: agents, name: scanner}
        message: >-
          Error creating: pods "scanner-" is forbidden: unable to validate against any security context constraint:
          [provider "anyuid": Forbidden: not usable by user or serviceaccount, provider restricted-v2:
          .containers[0].runAsUser: Invalid value: 1000: must be in the ranges: [1000480000, 1000489999]]
  fires:
    - name: a fixed user id
      says: [allows their runAsUser, add-scc-to-user nonroot-v2 -z default]
    - name: refused half a minute ago
      objects:
        Deployment late/new:
          status: {conditions: [{type: ReplicaFailure, status: "True", lastTransitionTime: now-30s, message: 'unable to validate against any security context constraint'}]}
        DaemonSet agents/scanner: null
        Event agents/refused: null
      severity: info
  silent:
    - name: the grant came, and a pod was made
      objects:
        Pod agents/scanner-x:
          metadata: {creationTimestamp: now-1m, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: scanner}]}
