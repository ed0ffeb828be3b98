id: lab.roles
title: Whether the roles allow the request that a ConfigMap's message names
severity: info
confidence: proven
is: advice
for: ConfigMap
when: ["object.data.message != null"]
group: object
subjects: [object]
cite: [object.metadata.name]
summary: >-
  {{ name(object) }}: {{ grantOf(object.data.message) == null ? 'no' : 'yes' }}
explanation: The lab holds this answer against that of the real control plane.
remedy: None.

tests:
  base:
    objects:
      Role.rbac.authorization.k8s.io shop/reader: {rules: [{apiGroups: [""], resources: [pods], verbs: [list]}]}
      RoleBinding.rbac.authorization.k8s.io shop/reader: {roleRef: {kind: Role, name: reader}, subjects: [{kind: User, name: developer}]}
      ConfigMap shop/request:
        data: {message: 'pods is forbidden: User "developer" cannot list resource "pods" in API group "" in the namespace "shop"'}
  fires:
    - {name: a role allows it, says: ["request: yes"]}
    - name: it is bound to a group of the same name
      objects:
        RoleBinding.rbac.authorization.k8s.io shop/reader: {subjects: [{kind: Group, name: developer}]}
      says: ["request: no"]
  silent:
    - {name: it names no request, objects: {ConfigMap shop/request: {data: null}}}
