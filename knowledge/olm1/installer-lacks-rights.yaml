id: olm1.installer-lacks-rights
title: A ClusterExtension's service account lacks the rights to install it
severity: error
confidence: proven
is: install-failing
supersedes: [olm1.extension-failing]

for: ClusterExtension.olm.operatorframework.io
let:
  failure: >-
    object.status.conditions.find(c, c.contains(['pre-authorization failed', 'is forbidden: User', 'attempting to grant RBAC permissions', 'cannot set blockOwnerDeletion']))
when:
  - failure != null
subjects: [object, "ref('ServiceAccount', object.spec['namespace'], object.spec.serviceAccount.name)"]
cite: [failure]

summary: >-
  {{ object }} is not installed or upgraded, because its service account lacks rights that the operator bundle needs.
explanation: >-
  The account must be able to manage every object of the operator bundle, to update the ClusterExtension's finalizers, and must itself hold
  every right that the bundle grants the operator. A new version can need more than the last.
remedy: >-
  Add the rights that the message lists to the account's roles. OLM tries again by itself.
commands:
  - run: oc auth can-i --list --as system:serviceaccount:{{ object.spec['namespace'] }}:{{ object.spec.serviceAccount.name }}
    note: List the rights that the account has
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions}'
  expect: Installed is True, and Progressing has the reason Succeeded. OLM waits longer after each failed attempt.
  within: 20m
references:
  - {title: Working out the rights of an installer's account, url: "https://github.com/operator-framework/operator-controller/blob/v1.5.1/docs/howto/derive-service-account.md"}

tests:
  fires:
    - name: it may not create CRDs
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'customresourcedefinitions.apiextensions.k8s.io is forbidden: User "system:serviceaccount:kv:installer" cannot create resource'
      says: ['cannot create resource']
  silent:
    - name: forbidden by a quota
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'services "kv" is forbidden: exceeded quota'
