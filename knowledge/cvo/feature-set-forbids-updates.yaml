id: cvo.feature-set-forbids-updates
title: A preview feature set forbids minor updates for good
severity: info
confidence: proven
is: update-blocked
supersedes: [cvo.not-upgradeable]

for: cluster
let:
  gate: ref('FeatureGate.config.openshift.io', 'cluster')
  cluster: ref('ClusterVersion', 'version')
  objecting: ifCollected(list('ClusterOperator')).filter(o, isFalse(o, 'Upgradeable') && contains(condition(o, 'Upgradeable'), 'NoUpgrade'))
  refusal: updateRefusals().filter(c, contains(c, ['NoUpgrade', 'FeatureGates']) && contains(c, 'Precondition'))
  featureSet: first(gate.spec.featureSet, capture(objecting.map(o, condition(o, 'Upgradeable')), r'\w+NoUpgrade'))
when:
  - endsWith(featureSet, 'NoUpgrade')
adjust:
  - {when: size(refusal) > 0, severity: error}
  - {when: isChannelAhead(), severity: warning}
subjects: [gate, objecting]
affects: ["size(refusal) > 0 ? cluster : null"]
echoes: [ClusterNotUpgradeable, TechPreviewNoUpgrade]
cite: ["objecting.take(1).map(o, condition(o, 'Upgradeable'))", gate.spec.featureSet, refusal]

summary: The feature set {{ featureSet }} is on, so this cluster cannot be updated to another minor version.
explanation: >-
  Preview and custom feature sets store data in forms that later releases need not read. They therefore forbid minor updates, and cannot be
  switched off again.
remedy: To get a later minor version, install a new cluster and move the workloads to it.
references:
  - {title: Why the feature set blocks updates, url: "https://github.com/openshift/cluster-kube-apiserver-operator/pull/548"}

tests:
  fires:
    - name: technology preview
      objects: {FeatureGate.config.openshift.io cluster: {spec: {featureSet: TechPreviewNoUpgrade}}}
      says: [TechPreviewNoUpgrade is on]
    - name: only an operator was collected
      partial: true
      objects:
        ClusterOperator config-operator:
          status: {conditions: [{type: Upgradeable, status: "False", message: 'FeatureGatesUpgradeable: "TechPreviewNoUpgrade" does not allow updates'}]}
      says: [TechPreviewNoUpgrade is on, install a new cluster]
    - name: an update is refused for it
      objects:
        FeatureGate.config.openshift.io cluster: {spec: {featureSet: TechPreviewNoUpgrade}}
        ClusterVersion version:
          status: {conditions: [{type: ReleaseAccepted, status: "False", message: Precondition failed because of FeatureGates}]}
      severity: error
    - name: the channel is the next version's
      objects:
        FeatureGate.config.openshift.io cluster: {spec: {featureSet: TechPreviewNoUpgrade}}
        ClusterVersion version: {spec: {channel: stable-4.15}, status: {history: [{state: Completed, version: "4.14.9"}]}}
      severity: warning
  silent:
    - name: a set that allows updates
      objects: {FeatureGate.config.openshift.io cluster: {spec: {featureSet: LatencySensitive}}}
