id: cvo.minor-rollback
title: The cluster is being taken back to an earlier minor version
severity: error
confidence: likely
is: configuration

for: ClusterVersion
let:
  latest: object.status.history[0]
  previous: object.status.history[1]
when:
  - latest.state == 'Partial'
  - compareVersions(semver(latest.version).stream, semver(previous.version).stream) < 0
  # Before 4.10 a request that was refused, and then withdrawn, also leaves such a history.
  - previous.state == 'Completed' || compareVersions(latest.version, '4.10.0-0') >= 0
affects: [object]
cite: [latest.version, previous.version, "isTrue(object, 'Failing') ? condition(object, 'Failing') : condition(object, 'Progressing')"]
since: latest.startedTime

summary: The cluster was sent back from {{ previous.version }} to {{ latest.version }}, which is not supported, and has not arrived.
explanation: >-
  An update migrates stored objects, CRDs and etcd's data, and none of that is undone by applying the older release. The older
  operators then meet fields and versions that they do not know.
remedy: Ask support whether to go forward to {{ previous.version }} again, or to restore from an etcd backup that was taken before the update.
commands:
  - run: oc get clusteroperators
    note: See which version each operator is at
references:
  - {title: Taking a cluster back to an earlier version is not supported, url: "https://access.redhat.com/solutions/4777861"}
  - {title: A report of a cluster that was stuck after a rollback, url: "https://github.com/okd-project/okd/issues/2224"}

tests:
  fires:
    - name: back from a failed update
      objects:
        ClusterVersion version:
          status: {history: [{state: Partial, version: 4.14.9}, {state: Partial, version: 4.15.2}, {state: Completed, version: 4.14.9}]}
      says: [from 4.15.2 to 4.14.9]
  silent:
    - name: 4.10 follows 4.9
      objects:
        ClusterVersion version: {status: {history: [{state: Partial, version: 4.10.3}, {state: Completed, version: 4.9.20}]}}
    - name: a refused request is withdrawn
      objects:
        ClusterVersion version:
          status: {history: [{state: Partial, version: 4.8.20}, {state: Partial, version: 4.9.8}, {state: Completed, version: 4.8.20}]}
    - name: it has arrived
      objects:
        ClusterVersion version: {status: {history: [{state: Completed, version: "4.14.9"}, {state: Partial, version: "4.15.2"}]}}
