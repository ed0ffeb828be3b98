id: update.path-unsupported
title: The cluster cannot go to this version in one update
severity: error
confidence: proven
is: update-blocked
verdict: blocked

for: ClusterVersion
let:
  current: first(ref('ClusterVersion', 'version').status.history.find(h, h.state == 'Completed').version, version())
  from: semver(current)
  to: semver(target)
  isBack: compareVersions(target, current) < 0
  next: from.major + '.' + (from.minor + 1)
  skips: >-
    to.major == from.major ? to.minor > from.minor + 1 : !(from.major == 4 && from.minor >= 22 && to.stream == '5.0')
when:
  - isBack || skips || target == version() && !updating()
adjust:
  - {when: target == current, verdict: go, severity: info}
cite: ["first(object.status.history.find(h, h.state == 'Completed').version, object.status.desired.version)"]

summary: >-
  {{ target == current ? 'The cluster is already at ' + target + '.'
  : isBack ? target + ' is older than ' + current + ', and a cluster cannot be taken back.'
  : target + ' is more than one minor version beyond ' + current + '. The cluster must go through ' + next + ' first.' }}
explanation: >-
  An update goes to a later release of the same minor version or of the next. Even an update from one EUS release to the next takes the
  control plane through the minor version between them.
remedy: >-
  {{ isBack || target == current ? 'Choose a later release.' : 'Update one minor version at a time, and check each step with a new bundle.' }}
references:
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    objects:
      ClusterVersion version: {status: {desired: {version: 4.9.30}, history: [{state: Completed, version: 4.9.30}]}}
  fires:
    - {name: two minor versions, update_to: 4.11.5, verdict: blocked, says: [through 4.10 first]}
    - {name: backwards, update_to: 4.9.8, verdict: blocked, says: [is older]}
    - {name: the same, update_to: 4.9.30, verdict: go, says: [already at]}
  silent:
    - {name: 4.10 follows 4.9, update_to: 4.10.3}
    - {name: a patch update, update_to: 4.9.31}
