id: cvo.release-not-downloaded
title: The requested release cannot be downloaded
severity: error
confidence: likely
is: update-stalled

for: ClusterVersion
let:
  failure: failing(object).find(c, c.type in ['ReleaseAccepted', 'Failing'] && contains(c, 'Unable to download and prepare the update'))
  fetchers: ifCollected(list('Pod', 'openshift-cluster-version').filter(p, startsWith(name(p), 'version-') && p.status.phase != 'Succeeded'))
when:
  - failure != null
subjects: [object, fetchers.take(1)]
affects: ["ifCollected(list('Job', 'openshift-cluster-version')).filter(j, name(j).startsWith('version-'))"]
echoes: [ClusterReleaseNotAccepted]
cite: ["warnings(fetchers, '2h').sortBy(e, -size(e.message)).take(1)", "lastWords(fetchers[0])", failure, object.spec.desiredUpdate.image]
since: failure

summary: >-
  The update to {{ first(object.spec.desiredUpdate.version, object.spec.desiredUpdate.image, 'the requested release') }} does not start,
  because the pod that unpacks its image does not finish.
explanation: >-
  The cluster version operator runs the release image as a short-lived `version-` pod on a master, to copy the manifests out. A mirror
  that lacks the release, a refused pull secret, a proxy or a webhook keeps that pod from running. The condition often says no more than
  that a deadline passed; the pod's events have the cause.
remedy: Correct what the pod's events show; the download is retried. Or withdraw the request.
commands:
  - run: oc get events -n openshift-cluster-version --field-selector type=Warning
    note: Read why the pod does not finish
  - run: oc adm upgrade --clear
    note: Withdraw the request, only if the update is not wanted now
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
        spec: {desiredUpdate: {version: 4.14.9}}
        status:
          conditions:
            - {type: ReleaseAccepted, status: "False", message: "failure=Unable to download and prepare the update: deadline exceeded"}
  fires:
    - {name: the pod never ran, says: [4.14.9, deadline exceeded]}
  silent:
    - name: the signature is at fault
      objects:
        ClusterVersion version: {status: {conditions: [{type: ReleaseAccepted, status: "False", message: "failure=The update cannot be verified"}]}}
