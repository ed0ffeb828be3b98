id: call.forbidden
title: A pod's service account lacks a right that its program needs
severity: error
confidence: likely
tags: [generic]
is: configuration
supersedes: [generic.crash-loop]

for: cluster
each: networkProblems('forbidden')
let:
  call: item.calls[0]
  resource: "call.resource + (call.group == '' ? '' : '.' + call.group)"
  scope: "call.namespace == '' ? 'in the whole cluster' : 'in namespace ' + call.namespace"
  # A controller that lists a kind also watches and gets it.
  verbs: "call.verb in ['list', 'watch'] ? 'get,list,watch' : call.verb"
  role: name(item.culprit) + '-' + call.verb + '-' + replace(call.resource, '/', '-')
  granted: "split(call.resource, '/')[0] + (call.group == '' ? '' : '.' + call.group) + (call.resource.contains('/') ? '/' + split(call.resource, '/')[1] : '')"
  account: ns(item.culprit) + ':' + name(item.culprit)
adjust:
  # A program may ask for more than it needs, and go on without it.
  - {when: "!call.isFatal && ready(call.pod)", severity: warning, confidence: possible}
subjects: [item.callers.take(4), call.pod, item.culprit, item.peer]
affects: [victimsOf(item)]
cite: [failingLines(item), item.offered, item.wanted]

summary: >-
  {{ item.callers[0] }} may not {{ call.verb }} {{ resource }} {{ scope }}: no role of {{ item.culprit }} allows it.
  {{ item.peer == null ? '' : !item.peer.kind.endsWith('Binding') ? 'The nearest is ' + string(item.peer) + ', which lacks that right.'
  : string(item.peer) + ' gives it ' + item.offered[0].kind + ' ' + item.offered[0].name + ', which does not apply there or does not exist.' }}
explanation: >-
  A pod calls the API as its service account, which may do only what the roles bound to it list. A RoleBinding holds in its own
  namespace alone. A new version of a program often needs a right that its old role lacks.
remedy: >-
  Add the right to the account's role. If an operator or a chart manages that role, it will undo the change, so give the right
  in a role of its own.
commands:
  - run: oc create role {{ role }} -n {{ call.namespace }} --verb={{ verbs }} --resource={{ granted }}
    when: call.namespace != ''
    note: Create a role with only this right, if the program is meant to have it
  - run: oc create rolebinding {{ role }} -n {{ call.namespace }} --role={{ role }} --serviceaccount={{ account }}
    when: call.namespace != ''
    note: Give it to the service account
  - run: oc create clusterrole {{ role }} --verb={{ verbs }} --resource={{ granted }}
    when: call.namespace == ''
    note: Create a role with only this right, if the program is meant to have it
  - run: oc create clusterrolebinding {{ role }} --clusterrole={{ role }} --serviceaccount={{ account }}
    when: call.namespace == ''
    note: Give it to the service account
verify:
  run: >-
    oc auth can-i {{ call.verb }} {{ split(granted, '/')[0] }}
    {{ call.resource.contains('/') ? ['--subresource', split(call.resource, '/')[1]] : [] }}
    {{ call.namespace == '' ? ['--all-namespaces'] : ['-n', call.namespace] }} --as={{ call.user }}
  expect: It answers yes.
  within: 1m
references:
  - {title: Using RBAC authorization, url: "https://kubernetes.io/docs/reference/access-authn-authz/rbac/"}

tests:
  base:
    objects:
      Pod shop/web:
        spec: {serviceAccountName: web}
        status: {phase: Running, conditions: [], containerStatuses: [{name: web, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
      Role.rbac.authorization.k8s.io shop/reader: {rules: [{apiGroups: [""], resources: [configmaps], verbs: [get]}]}
      RoleBinding.rbac.authorization.k8s.io shop/reader: {roleRef: {kind: Role, name: reader}, subjects: [{kind: ServiceAccount, name: web}]}
    logs:
      shop/web/web/previous: >-
        Error: configmaps is forbidden: User "system:serviceaccount:shop:web" cannot list resource "configmaps" in API group "" in the namespace "shop"
  fires:
    - {name: the role lacks the verb, subject: Pod shop/web, says: [may not list configmaps in namespace shop, Role shop/reader], severity: warning}
    - name: the role holds in one namespace, and the request is for all
      objects:
        Role.rbac.authorization.k8s.io shop/reader: &enough {rules: [{apiGroups: [""], resources: ["*"], verbs: [list]}]}
      logs:
        shop/web/web/previous: >-
          Error: pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" at the cluster scope
      says: [in the whole cluster, RoleBinding shop/reader]
      severity: warning
    - name: it runs, and keeps asking
      objects:
        Pod shop/web: {status: {conditions: [{type: Ready, status: "True"}], containerStatuses: []}}
      logs:
        shop/web/web: '9x nodes is forbidden: User "system:serviceaccount:shop:web" cannot get resource "nodes" in API group "" at the cluster scope'
      confidence: possible
      severity: warning
  silent:
    - name: the right has been given since
      objects: {Role.rbac.authorization.k8s.io shop/reader: *enough}
    - name: it logs the refusal of another account
      objects:
        Pod shop/web: {spec: {serviceAccountName: proxy}}
