id: olm.operator-lacks-permission
title: An operator may not list a resource that it watches
severity: error
confidence: likely
is: pod-crashing

for: ClusterServiceVersion
logs:
  forbidden:
    pattern: 'ailed to list .* is forbidden: User \W+system:serviceaccount:[\w-]+:(?<account>[\w.-]+)\W+ cannot list resource \W+(?<resource>[\w.-]+)'
let:
  own: ifCollected(pods(object))
  line: ifCollected(hits(forbidden, own)).find(l, count(l, '15m') >= 5 || within(l, '15m') && !ready(l.writer))
when:
  - object.status.phase != 'Replacing' && object.status.reason != 'RequirementsNotMet' && olderThan(object, '5m')
  - size(own) > 0 && line != null
adjust:
  - {when: "ready(line.writer) && !containers(line.writer).exists(c, within(c.lastState.terminated.finishedAt, '15m'))", severity: warning}
subjects: [workload(line.writer), object, line.writer, "ref('ServiceAccount', ns(object), line.account)"]
cite: [line]

summary: >-
  {{ name(object) }} in {{ ns(object) }} may not list {{ line.resource }}{{ line.contains('at the cluster scope') ? ' across the cluster' : '' }}
  as service account {{ line.account }}, so the controller that watches them cannot start.
explanation: >-
  OLM grants an operator only what its CSV asks for, and rights under `permissions` only in the OperatorGroup's target namespaces. If
  the CSV omits a right, or the operator watches more namespaces than it was installed for, its cache never fills. Many operators then
  exit after two minutes.
remedy: >-
  Upgrade to a version whose CSV asks for the right, or install the operator for all namespaces. Until then, grant the right in a role
  of your own, since OLM manages those that it created.
commands:
  - run: oc auth can-i list {{ line.resource }} -A --as system:serviceaccount:{{ ns(object) }}:{{ line.account }}
    note: Check whether the account has the right
verify:
  run: oc auth can-i list {{ line.resource }} -A --as system:serviceaccount:{{ ns(object) }}:{{ line.account }}
  expect: It prints yes.
  within: 1m
references:
  - title: OperatorGroups and install modes, in the OLM documentation
    url: https://olm.operatorframework.io/docs/advanced-tasks/operator-scoping-with-operatorgroups/#targetnamespaces-and-their-relationship-to-installmodes

tests:
  base:
    objects:
      ClusterServiceVersion kv/kv.v2: {spec: {install: {spec: {deployments: [{name: kv}]}}}}
      Deployment kv/kv: {metadata: {labels: {olm.owner: kv.v2}}}
      Pod kv/kv-x:
        metadata: {ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: kv}]}
        status: {conditions: [{type: Ready, status: "True"}]}
  fires:
    - name: it keeps being refused
      logs:
        kv/kv-x/manager: '20x failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:kv:kv" cannot list resource "secrets" in API group "" at the cluster scope'
      says: [may not list secrets across the cluster]
      severity: warning
  silent:
    - name: refused once, while an API server started
      logs:
        kv/kv-x/manager: 'failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:kv:kv" cannot list resource "secrets"'
    - name: the old version, whose roles are going
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Replacing, lastTransitionTime: now-1m}}
      logs:
        kv/kv-x/manager: |
          20x failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:kv:kv" cannot list resource "secrets"
