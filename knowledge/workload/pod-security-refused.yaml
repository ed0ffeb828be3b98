id: workload.pod-security-refused
title: Pod security admission refuses a workload's pods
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
  - refusal.contains('violates PodSecurity "')
group: ns(object)
subjects: [workload(object), object]
cite: [refusal, "label(get('Namespace', ns(object)), 'pod-security.kubernetes.io/enforce')"]
since: refusal

summary: >-
  The pods of {{ brief(distinct(siblings.map(w, workload(w)))) }} are refused, because they break the
  {{ first(capture(refusal, r'violates PodSecurity "(\w+)'), 'enforced') }} pod security level of namespace {{ ns(object) }}.
explanation: >-
  Pod security admission checks each pod against the level in its namespace's enforce label, apart from any SCC that the
  pod was granted. Namespaces whose names start with openshift- do not have the label adjusted for them.
versions: From 4.11.
remedy: Set the fields that the message lists. If the pods need those privileges, lower the namespace's level instead.
commands:
  - "oc label namespace {{ ns(object) }} pod-security.kubernetes.io/enforce=LEVEL --overwrite # only if the pods need those privileges"
warning: A lower level applies to every pod in the namespace.
references:
  - {title: Fixing pod security admission warnings for Deployments, url: "https://access.redhat.com/solutions/7002730"}
  - {title: Pod security admission, url: "https://kubernetes.io/docs/concepts/security/pod-security-admission/"}

tests:
  fires:
    - name: enforced
      objects:
        Deployment shop/web:
          status: {conditions: [{type: ReplicaFailure, status: "True", message: 'pods "web-x" is forbidden: violates PodSecurity "restricted:latest": privileged'}]}
      says: [restricted pod security level]
  silent:
    - name: only warned
      objects:
        Deployment shop/web:
          status: {conditions: [{type: ReplicaFailure, status: "True", message: 'would violate PodSecurity "restricted:latest": privileged'}]}
