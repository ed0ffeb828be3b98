id: update.not-offered
title: The cluster is not offered this update
severity: info
confidence: proven
is: advice
verdict: go

for: ClusterVersion
let:
  retrieval: condition(object, 'RetrievedUpdates')
  offered: object.status.availableUpdates.map(u, u.version) + object.status.conditionalUpdates.map(u, u.release.version)
  stream: semver(target).stream
  isOtherChannel: compareVersions(capture(object.spec.channel, r'\d+\.\d+'), stream) < 0
  newest: table('releases').find(r, r.stream == stream).newest_known
when:
  - compareVersions(target, version()) > 0 && !(target in offered)
cite: ["retrieval.status == 'False' ? retrieval : object.spec.channel"]

summary: >-
  The cluster does not list {{ target }} among its updates, {{ retrieval.status != 'True' ? 'as it retrieves none'
  : isOtherChannel ? 'as its channel is ' + object.spec.channel : 'though its channel could hold it' }}, so nothing shows that
  this update is a supported one.
  {{ compareVersions(target, newest) <= 0 ? '' : 'The table of declared risks names no release of ' + stream + ' this recent, and may lack some.' }}
explanation: >-
  Only the updates in Red Hat's update graph are tested and supported, and each minor update needs a least patch release to start from.
  That graph is not in a must-gather, apart from what the cluster had retrieved for its own channel.
remedy: >-
  {{ isOtherChannel || object.spec.channel == null ? 'Choose a ' + stream + ' channel, and see' : 'See' }} that the update is offered before you start it.
commands:
  - run: oc adm upgrade --include-not-recommended
    note: List the updates that are offered
references:
  - {title: Finding the supported update paths, url: "https://access.redhat.com/solutions/4583231"}
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    objects:
      ClusterVersion version:
        spec: {channel: stable-4.14}
        status:
          history: [{state: Completed, version: 4.14.20}]
          availableUpdates: [{version: 4.14.25}]
          conditions: [{type: RetrievedUpdates, status: "True"}]
  fires:
    - {name: another channel's, update_to: 4.15.10, says: [its channel is stable-4.14]}
    - {name: later than the table, update_to: 4.14.900, says: [may lack some]}
  silent:
    - {name: offered, update_to: 4.14.25}
