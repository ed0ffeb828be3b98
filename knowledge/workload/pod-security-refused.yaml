id: workload.pod-security-refused
title: Pod security admission refuses a workload's pods
severity: error
confidence: proven
is: pod-refused

for: [Deployment, ReplicaSet, ReplicationController, DaemonSet, StatefulSet, Job]
let:
  refusal: refusal(object)
  # These are the checks that baseline makes too. A pod that fails none of them needs no lower level than that.
  needsPrivilege: >-
    refusal.contains(['"baseline', 'privileged (', 'host namespaces', 'hostPath', 'hostPort (', 'non-default capabilities',
    'SYS_', 'NET_ADMIN', 'NET_RAW', 'forbidden sysctl', 'procMount (', 'hostProcess (', 'seLinuxOptions (', 'forbidden AppArmor', '"Unconfined"'])
  level: "needsPrivilege ? 'privileged' : 'baseline'"
when:
  - refusal.contains('violates PodSecurity "')
adjust:
  - {when: refusalIsYoung(object), severity: info}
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
  - run: oc label namespace {{ ns(object) }} pod-security.kubernetes.io/enforce={{ level }} --overwrite
    note: Lower the level to the strictest that admits these pods, but only if they need those privileges
  - {use: retryPods(object)}
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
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
    - name: refused half a minute ago
      objects:
        Deployment late/new:
          status: {conditions: [{type: ReplicaFailure, status: "True", lastTransitionTime: now-30s, message: 'violates PodSecurity "restricted:latest": runAsNonRoot != true'}]}
      severity: info
  silent:
    - name: only warned
      objects:
        Deployment shop/web:
          status: {conditions: [{type: ReplicaFailure, status: "True", message: 'would violate PodSecurity "restricted:latest": privileged'}]}
