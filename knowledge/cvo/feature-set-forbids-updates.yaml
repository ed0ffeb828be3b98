id: cvo.feature-set-forbids-updates
title: A preview feature set forbids minor updates for good
severity: info
confidence: proven
is: update-blocked
supersedes: [cvo.not-upgradeable]

for: FeatureGate.config.openshift.io
let:
  cluster: ref('ClusterVersion', 'version')
  objecting: first(list('ClusterOperator'), []).filter(o, isFalse(o, 'Upgradeable') && contains(condition(o, 'Upgradeable'), 'NoUpgrade'))
  refusal: >-
    ref('ClusterVersion', 'version').status.conditions.filter(c, c.status == (c.type == 'Failing' ? 'True' : 'False')
    && c.type in ['Failing', 'ReleaseAccepted'] && contains(c, ['NoUpgrade', 'FeatureGates']) && contains(c, 'Precondition'))
when:
  - endsWith(object.spec.featureSet, 'NoUpgrade')
adjust:
  - {when: size(refusal) > 0, severity: error}
  - {when: "compareVersions(capture(cluster.spec.channel, r'\\d+\\.\\d+'), semver(version()).stream) > 0", severity: warning}
subjects: [object, objecting]
affects: ["size(refusal) > 0 ? cluster : null"]
echoes: [ClusterNotUpgradeable, TechPreviewNoUpgrade]
cite: ["objecting.take(1).map(o, condition(o, 'Upgradeable'))", object.spec.featureSet, refusal]

summary: The feature set {{ object.spec.featureSet }} is on, so this cluster cannot be updated to another minor version.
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
  silent:
    - name: a set that allows updates
      objects: {FeatureGate.config.openshift.io cluster: {spec: {featureSet: LatencySensitive}}}
