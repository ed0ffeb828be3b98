id: update.overrides-set
title: Overrides in ClusterVersion forbid the update
severity: error
confidence: proven
is: update-blocked
verdict: blocked

for: ClusterVersion
let:
  isMinor: isMinorUpdate()
  unmanaged: object.spec.overrides.filter(o, o.unmanaged == true)
  isAllowed: "!isMinor && compareVersions(updateSource(), '4.22.0-0') >= 0"
when:
  - size(unmanaged) > 0
adjust:
  - {when: isAllowed, verdict: wait, severity: warning}
cite: [unmanaged]

summary: >-
  `spec.overrides` leaves {{ brief(unmanaged.map(o, o.kind + ' ' + o.name)) }} unmanaged, so
  {{ isAllowed ? 'the update will pass that over' : 'the update will be refused' }}.
explanation: An overridden object would stay behind at the old release, so the cluster version operator refuses to update while one is set.
versions: From 4.22 a patch update is allowed, and leaves the object as it is.
remedy: Remove the overrides.
commands:
  - run: oc get clusterversion version -o jsonpath='{.spec.overrides}' > overrides.json
    note: Save the overrides
  - run: oc patch clusterversion version --type json -p '[{"op":"remove","path":"/spec/overrides"}]'
    note: Remove them, only once the reason for them has gone
warning: Each object is reset to the release's manifest.
verify:
  run: oc adm upgrade
  expect: The output no longer gives this reason under Upgradeable=False.
  within: 10m
references:
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    update_to: 4.14.25
    objects:
      ClusterVersion version:
        spec: {overrides: [{kind: Deployment, name: network-operator, unmanaged: true}]}
        status: {history: [{state: Completed, version: 4.14.20}]}
  fires:
    - {name: even a patch update, verdict: blocked, says: [Deployment network-operator]}
    - name: from 4.22 a patch update passes it over
      objects:
        ClusterVersion version: {status: {history: [{state: Completed, version: "4.22.1"}]}}
      update_to: 4.22.5
      verdict: wait
      severity: warning
  silent:
    - name: managed again
      objects: {ClusterVersion version: {spec: {overrides: [{kind: Deployment, name: network-operator, unmanaged: false}]}}}
