id: cvo.overrides-set
title: Overrides take components out of the cluster version operator's hands
severity: info
confidence: proven
is: update-blocked

for: ClusterVersion
let:
  unmanaged: object.spec.overrides.filter(o, o.unmanaged == true)
  refusal: updateRefusals().filter(c, contains(c, ['ClusterVersionOverridesSet', 'cluster version overrides']))
when:
  - size(unmanaged) > 0
adjust:
  - {when: size(refusal) > 0, severity: error}
  - {when: "updating() && olderThan(object.status.history[0].startedTime, '2h')", severity: warning, confidence: possible}
affects: ["size(refusal) > 0 ? object : null"]
echoes: [ClusterVersionOverridesSet]
cite: [refusal, unmanaged]
since: refusal[0]

summary: >-
  `spec.overrides` leaves {{ brief(unmanaged.map(o, o.kind + ' ' + o.name)) }} unmanaged, so
  {{ size(refusal) > 0 ? 'the requested update is refused' : 'updates will be refused' }}.
explanation: >-
  An override tells the cluster version operator to leave an object alone, usually for a workaround or to switch a component off. That
  object would stay behind in an update, so updates are refused while any override is set, and the cluster is not supported.
versions: From 4.22 only minor updates are refused; earlier releases refuse patch updates too.
remedy: Remove the overrides once the reason for them has gone.
commands:
  - run: oc get clusterversion version -o jsonpath='{.spec.overrides}' > overrides.json
    note: Save the overrides
  - run: oc patch clusterversion version --type json -p '[{"op":"remove","path":"/spec/overrides"}]'
    note: Remove them, only once the reason for them has gone
warning: Each object is reset to the release's manifest, and an update that was already requested starts.
verify:
  run: oc adm upgrade
  expect: The output no longer gives this reason under Upgradeable=False.
  within: 10m
references:
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    objects:
      ClusterVersion version:
        spec: {overrides: [{kind: Deployment, namespace: openshift-monitoring, name: cluster-monitoring-operator, unmanaged: true}]}
  fires:
    - {name: no update is requested, severity: info, says: [Deployment cluster-monitoring-operator]}
    - name: an update is refused
      objects:
        ClusterVersion version:
          status: {conditions: [{type: ReleaseAccepted, status: "False", message: 'Precondition "ClusterVersionUpgradeable" failed because of "ClusterVersionOverridesSet"'}]}
      severity: error
      says: [is refused]
      explains: [cvo.precondition-failed]
    - name: an update is slow
      objects:
        ClusterVersion version:
          status: {history: [{state: Partial, version: "4.14.2", startedTime: now-5h}, {state: Completed, version: "4.14.1"}]}
      severity: warning
      confidence: possible
  silent:
    - name: managed again
      objects:
        ClusterVersion version: {spec: {overrides: [{kind: Deployment, name: cluster-monitoring-operator, unmanaged: false}]}}
