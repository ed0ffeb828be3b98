id: update.already-refused
title: The cluster has been asked for this release, and did not accept it
severity: error
confidence: proven
is: advice
verdict: blocked

for: ClusterVersion
let:
  refusal: condition(object, 'ReleaseAccepted')
when:
  - isFalse(object, 'ReleaseAccepted')
  - object.spec.desiredUpdate.version == target || contains(refusal, 'version="' + target + '"')
cite: [refusal]

summary: This update was requested already, and the cluster refuses it.
explanation: >-
  The cluster version operator fetches a release, verifies it and checks its preconditions before it starts. Asking again gives
  the same answer until the cause is gone.
remedy: Correct what the quoted message names.
verify:
  run: oc adm upgrade
  expect: The update is in progress, or no request is left. ReleaseAccepted=False is gone.
  within: 10m
references:
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    objects:
      ClusterVersion version:
        spec: {desiredUpdate: {version: 4.14.25}}
        status: {conditions: [{type: ReleaseAccepted, status: "False", message: The update cannot be verified}]}
  fires:
    - {name: the same release, update_to: 4.14.25, verdict: blocked}
  silent:
    - {name: another release, update_to: 4.14.26}
    - name: the cluster has accepted it
      objects:
        ClusterVersion version: {status: {conditions: [{type: ReleaseAccepted, status: "True"}]}}
      update_to: 4.14.25
