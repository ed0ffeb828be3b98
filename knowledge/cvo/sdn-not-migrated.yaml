id: cvo.sdn-not-migrated
title: OpenShift SDN must be replaced before 4.17
severity: warning
confidence: proven
is: update-blocked
supersedes: [cvo.not-upgradeable]

for: ClusterOperator
let:
  gate: condition(object, 'Upgradeable')
  config: ref('Network.config.openshift.io', 'cluster')
  refusal: updateRefusals().filter(c, contains(c, 'OpenShiftSDN'))
when:
  - name(object) == 'network' && gate.status == 'False'
  - contains([gate.reason, gate.message], 'OpenShiftSDN')
adjust:
  - {when: size(refusal) > 0, severity: error}
subjects: [object, config]
affects: ["size(refusal) > 0 ? ref('ClusterVersion', 'version') : null"]
echoes: [ClusterNotUpgradeable]
cite: [gate, config.spec.networkType, refusal]
since: gate

summary: The cluster's network plugin is OpenShift SDN, which 4.17 no longer has, so that update is blocked.
explanation: The network operator of 4.16 reports Upgradeable=False until the cluster uses OVN-Kubernetes. Patch updates are not affected.
versions: "4.16."
remedy: Migrate to OVN-Kubernetes on the latest 4.16 release, and then update.
warning: The migration reboots every node, and the offline method interrupts the pod network.
verify:
  run: oc adm upgrade
  expect: The output no longer gives this reason under Upgradeable=False, once every node is done.
  within: 2h
references:
  - {title: The removal of OpenShift SDN in 4.17, url: "https://access.redhat.com/articles/7065170"}
  - {title: The change that blocks the update, url: "https://github.com/openshift/cluster-network-operator/pull/2330"}

tests:
  fires:
    - name: still on SDN
      objects: {ClusterOperator network: {status: {conditions: [{type: Upgradeable, status: "False", message: Cluster is configured with OpenShiftSDN}]}}}
      says: [OVN-Kubernetes]
    - name: an update is refused for it
      objects:
        ClusterOperator network:
          status: {conditions: [{type: Upgradeable, status: "False", message: Cluster is configured with OpenShiftSDN}]}
        ClusterVersion version:
          status: {conditions: [{type: ReleaseAccepted, status: "False", message: Cluster is configured with OpenShiftSDN}]}
      severity: error
  silent:
    - name: migrated
      objects: {ClusterOperator network: {status: {conditions: [{type: Upgradeable, status: "True"}]}}}
    - name: blocked for another reason
      objects:
        ClusterOperator network: {status: {conditions: [{type: Upgradeable, status: "False", message: an unsupported MTU}]}}
    - name: SDN on a release that still has it
      objects:
        ClusterOperator network:
          status: {conditions: [{type: Upgradeable, status: "True", message: Cluster is configured with OpenShiftSDN}]}
