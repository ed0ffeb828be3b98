id: olm1.object-already-exists
title: An object of a ClusterExtension's bundle belongs to something else
severity: error
confidence: proven
is: install-failing
supersedes: [olm1.extension-failing]

for: ClusterExtension.olm.operatorframework.io
let:
  failure: >-
    object.status.conditions.find(c, c.contains(['cannot be managed by operator-controller', 'cannot be imported into the current release']))
when:
  - failure != null
cite: [failure]

summary: >-
  {{ object }} is not installed, because an object of its operator bundle already exists: {{ failure }}
explanation: >-
  Each object can belong to one ClusterExtension, and OLM v1 adopts none. The operator is installed twice, or an install by a Subscription
  or Helm has left its CRDs or roles behind.
remedy: >-
  Remove the other install, or keep it and delete this ClusterExtension.
commands:
  - run: oc get clusterextensions,subscriptions.operators.coreos.com -A
    note: Look for the other install
warning: Deleting a CRD, or the ClusterExtension that owns one, deletes all its resources. Back them up first.
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions}'
  expect: Installed is True, and Progressing has the reason Succeeded. OLM waits longer after each failed attempt.
  within: 20m
references:
  - {title: Why an object has a single owner in OLM v1, url: "https://operator-framework.github.io/operator-controller/concepts/single-owner-objects/"}

tests:
  fires:
    - name: a CRD from an earlier install
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'CustomResourceDefinition ''stores.example.com'' already exists in namespace '''' and cannot be managed by operator-controller'
      says: ['stores.example.com']
  silent:
    - name: a write conflict
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'the object has been modified'
