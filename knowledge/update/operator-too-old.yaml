id: update.operator-too-old
title: An installed operator does not support this version
severity: error
confidence: proven
is: update-blocked
verdict: blocked
supersedes: [update.not-upgradeable]

for: ClusterServiceVersion
let:
  isMinor: isMinorUpdate()
  declared: >-
    [annotation(object, 'operatorframework.io/properties'), annotation(object, 'olm.properties')].find(a, contains(a, 'olm.maxOpenShiftVersion'))
  # Read as text: as a number, 4.10 would be 4.1.
  limit: capture(capture(declared, r'\{[^{}]*olm\.maxOpenShiftVersion[^{}]*\}'), r'\d+\.\d+')
  olm: ref('ClusterOperator', 'operator-lifecycle-manager')
  # OLM takes 4.23 and 5.0 for one release.
  needed: "semver(target).stream == '5.0' ? '4.23' : semver(target).stream"
when:
  - declared != null && isMinor
  - compareVersions(limit, needed) < 0
subjects: [object, "contains(condition(olm, 'Upgradeable'), name(object)) ? olm : null"]
cite: ["contains(declared, 'olm.maxOpenShiftVersion') ? declared : null"]

summary: "{{ object }} supports OpenShift only up to {{ limit }}, so the update to {{ semver(target).stream }} will be refused."
explanation: >-
  An operator can declare the last minor version that it works on, as `olm.maxOpenShiftVersion`. OLM then reports Upgradeable=False until that
  operator is upgraded or removed.
remedy: Upgrade the operator to a version that supports {{ semver(target).stream }}, which may be in another channel, or remove it.
commands:
  - run: oc get subscriptions.operators.coreos.com -n {{ ns(object) }}
    note: See the operator's channel
verify:
  run: oc adm upgrade
  expect: The output no longer gives this reason under Upgradeable=False.
  within: 10m
references:
  - {title: How an operator limits the OpenShift version, url: "https://github.com/openshift/enhancements/blob/master/enhancements/olm/max-openshift-versions-for-operators.md"}

tests:
  base:
    update_to: 4.10.5
    objects:
      ClusterVersion version: {status: {desired: {version: 4.9.30}, history: [{state: Completed, version: 4.9.30}]}}
      ClusterServiceVersion shop/widgets.v1.2.0:
        metadata:
          annotations: {olm.properties: '[{"type":"olm.package","value":{"version":"1.2.0"}},{"type":"olm.maxOpenShiftVersion","value":"4.9"}]'}
  fires:
    - {name: 4.9 is below 4.10, verdict: blocked, says: [only up to 4.9]}
  silent:
    - {name: a patch update, update_to: 4.9.35}
    - name: the limit is the target, and a number
      objects:
        ClusterServiceVersion shop/widgets.v1.2.0:
          metadata: {annotations: {olm.properties: '[{"value":4.10,"type":"olm.maxOpenShiftVersion"}]'}}
    - name: a limit of 4.23 allows 5.0
      update_to: 5.0.0
      objects:
        ClusterVersion version: {status: {desired: {version: 4.22.8}, history: [{state: Completed, version: 4.22.8}]}}
        ClusterServiceVersion shop/widgets.v1.2.0:
          metadata: {annotations: {olm.properties: '[{"type":"olm.maxOpenShiftVersion","value":"4.23"}]'}}
    - name: a patch update beyond an old limit
      objects:
        ClusterVersion version: {status: {desired: {version: "4.10.3"}, history: [{state: Completed, version: "4.10.3"}]}}
