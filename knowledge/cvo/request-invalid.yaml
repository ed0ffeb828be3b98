id: cvo.request-invalid
title: ClusterVersion asks for something that is not valid
severity: warning
confidence: proven
is: configuration

for: ClusterVersion
let:
  failure: condition(object, 'Invalid')
when:
  - failure.status == 'True'
cite: [failure, object.spec.desiredUpdate]
since: failure

summary: The cluster version operator ignores part of ClusterVersion's spec, so no update starts. {{ failure }}
explanation: >-
  A version that is requested without an image must be one of the updates on offer. A tool that writes `spec.desiredUpdate` itself can
  name one that the channel lacks, or that has since been withdrawn. The operator then keeps to the present release.
remedy: Withdraw the request, and choose a version that `oc adm upgrade` offers. If the message names another field, correct that.
commands:
  - run: oc adm upgrade --clear
    note: Withdraw the request
  - run: oc adm upgrade
    note: List the updates that are offered
verify:
  run: oc get clusterversion version -o jsonpath='{.status.conditions[?(@.type=="Invalid")].status}'
  expect: It does not print True.
  within: 2m
references:
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  fires:
    - name: a version that is not on offer
      objects:
        ClusterVersion version:
          status: {conditions: [{type: Invalid, status: "True", message: "The cluster version is invalid: when image is empty the update must be an available update"}]}
      says: [must be an available update]
  silent:
    - name: valid
      objects: {ClusterVersion version: {status: {conditions: [{type: Available, status: "True"}]}}}
