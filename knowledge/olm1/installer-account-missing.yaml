id: olm1.installer-account-missing
title: A ClusterExtension's service account does not exist
severity: error
confidence: proven
is: install-failing
supersedes: [olm1.extension-failing]

for: ClusterExtension.olm.operatorframework.io
let:
  failure: >-
    object.status.conditions.find(c, c.matches(r'service account \S+ not found|serviceaccounts \S+ not found'))
when:
  - failure != null
subjects: [object, "ref('ServiceAccount', object.spec['namespace'], object.spec.serviceAccount.name)"]
cite: [failure]

summary: >-
  {{ object }} is not installed, because the service account that is to install it does not exist.
explanation: >-
  OLM v1 installs an extension as the account in spec.serviceAccount, in spec.namespace. It creates neither.
remedy: >-
  Create the namespace and the account, and grant it the right to manage everything in the operator bundle.
commands:
  - run: oc create serviceaccount {{ object.spec.serviceAccount.name }} -n {{ object.spec['namespace'] }}
    note: Create the account
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions}'
  expect: Installed is True, and Progressing has the reason Succeeded. OLM waits longer after each failed attempt.
  within: 20m
references:
  - {title: Working out the rights of an installer's account, url: "https://github.com/operator-framework/operator-controller/blob/v1.5.1/docs/howto/derive-service-account.md"}

tests:
  fires:
    - name: it was never created
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'service account "installer" not found in namespace "kv": unable to authenticate with the Kubernetes cluster.'
      says: ['does not exist']
  silent:
    - name: it exists, with too few rights
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'pre-authorization failed: service account requires the following permissions'
