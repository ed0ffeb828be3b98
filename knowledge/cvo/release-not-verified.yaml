id: cvo.release-not-verified
title: The signature of the requested release cannot be verified
severity: error
confidence: proven
is: update-blocked
supersedes: [generic.cluster-version-failing]

for: ClusterVersion
let:
  failure: failing(object).find(c, c.type in ['ReleaseAccepted', 'Failing'] && contains(c, ['The update cannot be verified', 'against keyrings']))
  image: first(object.spec.desiredUpdate.image, capture(failure, r'image="([^"]+)"'))
  byTag: image != null && !contains(image, '@sha256:')
when:
  - failure != null
unless:
  - contains(failure, 'continuing anyway')
echoes: [ClusterReleaseNotAccepted]
cite: [failure, object.spec.desiredUpdate.image]
since: failure

summary: >-
  The update to {{ first(object.spec.desiredUpdate.version, image, 'the requested release') }} does not start, because
  {{ byTag ? 'its image is given by tag, and only a digest can be verified' : 'no signature by a key that the cluster trusts was found for its image' }}.
explanation: >-
  Before it unpacks a release, the cluster version operator looks for a signature of the image's digest: in ConfigMaps of
  openshift-config-managed, then in the signature stores on the internet. A disconnected cluster has only the ConfigMaps, and a
  proxy may block the stores. Nightly, CI and self-built releases are unsigned or signed with another key. The cluster stays at
  its present version meanwhile.
remedy: >-
  {{ byTag ? 'Request the release by its digest.' : 'On a disconnected cluster, apply the signature ConfigMap that the mirroring tool
  wrote for this release. Otherwise let the cluster reach the signature stores, or choose a signed release.' }} Do not force the update,
  which skips every other safety check too.
commands:
  - run: oc get configmaps -n openshift-config-managed -l release.openshift.io/verification-signatures
    note: List the signatures that the cluster holds
  - run: oc adm upgrade --clear
    note: Withdraw the request, only to choose another release
verify:
  run: oc adm upgrade
  expect: The update is in progress, or no request is left. ReleaseAccepted=False is gone.
  within: 10m
references:
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}
  - {title: A report of a release signed with another key, url: "https://github.com/okd-project/okd/issues/1514"}

tests:
  base:
    objects:
      ClusterVersion version:
        spec: {desiredUpdate: {image: "mirror.example.com/release@sha256:ab"}}
        status:
          conditions:
            - {type: ReleaseAccepted, status: "False", message: "failure=The update cannot be verified: unable to verify sha256:ab against keyrings: verifier-public-key-redhat"}
  fires:
    - {name: no signature was mirrored, says: [no signature, against keyrings]}
    - name: by tag, before ReleaseAccepted existed
      objects:
        ClusterVersion version:
          spec: {desiredUpdate: {image: "mirror.example.com/release:4.6.8"}}
          status: {conditions: [{type: Failing, status: "True", reason: ImageVerificationFailed, message: "The update cannot be verified: no digest"}]}
      says: [given by tag]
  silent:
    - name: forced
      objects:
        ClusterVersion version:
          status: {conditions: [{type: ReleaseAccepted, status: "True", message: "cannot be verified, but continuing anyway because the update was forced"}]}
    - name: forced, before ReleaseAccepted existed
      objects:
        ClusterVersion version:
          status: {conditions: [{type: Failing, status: "True", message: "The update cannot be verified, but continuing anyway"}]}
