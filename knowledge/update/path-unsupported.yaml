id: update.path-unsupported
title: The cluster cannot go to this version in one update
severity: error
confidence: proven
is: update-blocked
verdict: blocked

for: ClusterVersion
let:
  current: updateSource()
  from: semver(current)
  to: semver(target)
  isBack: compareVersions(target, current) < 0
  next: "from.stream == '4.23' ? '5.1' : from.stream == '4.22' && to.major == 5 ? '5.0' : from.major + '.' + (from.minor + 1)"
  skips: to.stream != next && compareVersions(to.stream, next) > 0
  isUnknown: to.major == 4 && to.minor > 23
  # OLM lets 4.23 go only to 5.1, while the cluster version operator lets version 4 go to no 5.x but 5.0.
  isDisputed: from.stream == '4.23' && to.stream in ['5.0', '5.1']
when:
  - isBack || skips || isUnknown || isDisputed || target == version() && !updating()
adjust:
  - {when: target == current, verdict: go, severity: info}
  - {when: isDisputed, verdict: wait, severity: warning, confidence: possible}
cite: ["first(object.status.history.find(h, h.version == current).version, object.status.desired.version)"]

summary: >-
  {{ target == current ? 'The cluster is already at ' + target + '.' : isBack ? target + ' is older than ' + current + ', and a cluster
  cannot be taken back.' : isUnknown ? 'There is no OpenShift ' + to.stream + ': 4.23 is the last minor version of 4.' : isDisputed ?
  "OpenShift's own components disagree on whether 4.23 can go to " + to.stream + '. OLM expects 5.1 next, while the cluster version
  operator accepts only 5.0.' : target + ' is more than one minor version beyond ' + current + '. The cluster must go through ' + next + '
  first.' }}
explanation: >-
  An update goes to a later release of the same minor version or of the next. Even an update from one EUS release to the next takes the
  control plane through the minor version between them.
remedy: >-
  {{ isBack || target == current ? 'Choose a later release.' : isDisputed || isUnknown ? 'Choose a release that `oc adm upgrade` offers,
  or ask Red Hat support for the path.' : 'Update one minor version at a time, and check each step with a new must-gather.' }}
references:
  - title: Taking a cluster back to an earlier version is not supported
    url: https://access.redhat.com/solutions/4777861
    when: isBack
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    objects:
      ClusterVersion version: {status: {desired: {version: 4.9.30}, history: [{state: Completed, version: 4.9.30}]}}
  fires:
    - {name: two minor versions, update_to: 4.11.5, verdict: blocked, says: [through 4.10 first]}
    - {name: backwards, update_to: 4.9.8, verdict: blocked, says: [is older]}
    - {name: the same, update_to: 4.9.30, verdict: go, says: [already at], severity: info}
    - {name: there is no 4.24, update_to: 4.24.0, verdict: blocked, says: [no OpenShift 4.24]}
    - name: 4.23 to 5.1 is disputed
      update_to: 5.1.0
      objects:
        ClusterVersion version: {status: {desired: {version: 4.23.2}, history: [{state: Completed, version: 4.23.2}]}}
      verdict: wait
      says: [disagree]
      severity: warning
      confidence: possible
  silent:
    - {name: 4.10 follows 4.9, update_to: 4.10.3}
    - {name: a patch update, update_to: 4.9.31}
    - name: 5.0 follows 4.22
      update_to: 5.0.1
      objects:
        ClusterVersion version: {status: {desired: {version: 4.22.8}, history: [{state: Completed, version: 4.22.8}]}}
