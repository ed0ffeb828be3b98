id: generic.pods-refused
title: A workload's pods cannot be created
severity: error
confidence: likely
is: pod-refused

for: [Deployment, ReplicaSet, DaemonSet, StatefulSet, Job, ReplicationController]
let:
  isShort: "object.kind == 'Job' ? object.status.active == null && size(object.status.conditions) == 0 : !ready(object)"
  failure: "isTrue(object, 'ReplicaFailure') ? condition(object, 'ReplicaFailure') : null"
  # The controller's retries slow to about one in a quarter of an hour.
  latest: >-
    warnings(object, '45m').exists(e, e.reason == 'FailedCreate')
    ? events(object, '45m').find(e, e.reason in ['FailedCreate', 'SuccessfulCreate']) : null
when:
  - isShort || (object.kind == 'Deployment' && failure != null)
  - failure != null || latest.reason == 'FailedCreate'
adjust:
  - {when: "within(object, '3m')", severity: info}
# The workloads of a namespace share its quotas, constraints and service accounts.
group: "[ns(object), template(first(first(failure, latest).capture(r'is forbidden: (.{1,60})'), name(workload(object))))]"
subjects: [workload(object), object]
cite:
  - first(failure, latest)
since: failure

summary: The API server refuses to create the pods of {{ workload(object) }}.
explanation: >-
  Admission rejects the pod, so no pod exists to look at. The reason is on its owner: a quota, a security policy, a
  missing service account or a webhook.
remedy: Remove the obstacle that the message names. The controller then retries by itself.
commands:
  - oc describe {{ cli(object) }}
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
  silent:
    - name: created since
      objects:
        Event openshift-dns/created:
          {involvedObject: {kind: DaemonSet, name: dns}, type: Normal, reason: SuccessfulCreate, lastTimestamp: now-1m}
