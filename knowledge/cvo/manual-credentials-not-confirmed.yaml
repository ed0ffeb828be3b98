id: cvo.manual-credentials-not-confirmed
title: Manually kept cloud credentials are not confirmed for the next minor version
severity: info
confidence: proven
is: update-blocked
supersedes: [cvo.not-upgradeable]

for: ClusterOperator
let:
  gate: condition(object, 'Upgradeable')
  cluster: ref('ClusterVersion', 'version')
  refusal: updateRefusals().filter(c, contains(c, ['MissingUpgradeableAnnotation', 'upgradeable-to']))
  current: semver(completedVersion())
  next: current.major + '.' + (current.minor + 1)
when:
  - name(object) == 'cloud-credential' && gate.status == 'False'
  - gate.reason == 'MissingUpgradeableAnnotation' || contains(gate, 'cloudcredential.openshift.io/upgradeable-to')
adjust:
  - {when: size(refusal) > 0, severity: error}
  - {when: isChannelAhead(), severity: warning}
subjects: [object, "ref('CloudCredential.operator.openshift.io', 'cluster')"]
affects: ["size(refusal) > 0 ? cluster : null"]
echoes: [ClusterNotUpgradeable]
cite: [gate, refusal]
since: gate

summary: >-
  {{ size(refusal) > 0 ? 'The requested update is refused' : 'The next minor update will be refused' }} until an administrator confirms that the
  cloud credentials are ready for it. Nothing is broken.
explanation: >-
  In manual mode, which includes short-lived tokens, the cluster cannot give its components the cloud permissions that a new release needs.
  So every such cluster is Upgradeable=False until its CloudCredential is annotated with the version to come. Patch updates are not affected.
remedy: >-
  Extract the CredentialsRequests of the target release, bring the cloud roles and Secrets in line with them, and then set the annotation.
commands:
  - run: oc annotate cloudcredential cluster --overwrite cloudcredential.openshift.io/upgradeable-to={{ next }}.0
    note: Confirm the credentials, only once the cloud roles and Secrets fit the target release
warning: If the permissions were not updated first, components fail in the middle of the update.
verify:
  run: oc adm upgrade
  expect: The output no longer gives this reason under Upgradeable=False.
  within: 10m
references:
  - {title: Preparing to update with manually kept credentials, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/updating_clusters/index#preparing-manual-creds-update"}

tests:
  base:
    objects:
      ClusterVersion version: {status: {desired: {version: 4.14.20}, history: [{state: Completed, version: 4.14.20}]}}
      ClusterOperator cloud-credential:
        status: {conditions: [{type: Upgradeable, status: "False", reason: MissingUpgradeableAnnotation}]}
  fires:
    - {name: the usual state of such a cluster, severity: info, says: [upgradeable-to=4.15.0]}
    - name: an update is refused for it
      objects:
        ClusterVersion version:
          status: {conditions: [{type: ReleaseAccepted, status: "False", message: failed because of MissingUpgradeableAnnotation}]}
      severity: error
    - name: the channel is the next version's
      objects:
        ClusterVersion version: {spec: {channel: stable-4.15}}
      severity: warning
  silent:
    - name: blocked for another reason
      objects:
        ClusterOperator cloud-credential: {status: {conditions: [{type: Upgradeable, status: "False", reason: MissingRootCredential}]}}
    - name: the annotation has been set
      objects:
        ClusterOperator cloud-credential:
          status: {conditions: [{type: Upgradeable, status: "True", message: cloudcredential.openshift.io/upgradeable-to is set}]}
