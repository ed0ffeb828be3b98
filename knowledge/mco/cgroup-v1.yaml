id: mco.cgroup-v1
title: Nodes must move to cgroup v2 before 4.19
severity: warning
confidence: proven
is: update-blocked
supersedes: [cvo.not-upgradeable]

for: ClusterOperator
let:
  gate: condition(object, 'Upgradeable')
  refusal: updateRefusals().filter(c, contains(c, 'cgroup v1'))
when:
  - gate.status == 'False' && gate.reason == 'ClusterOnCgroupV1'
adjust:
  - {when: size(refusal) > 0, severity: error}
affects: ["size(refusal) > 0 ? ref('ClusterVersion', 'version') : null"]
echoes: [ClusterNotUpgradeable]
cite: [gate, refusal]
since: gate

summary: The nodes use cgroup v1, which 4.19 no longer has, so that update is blocked.
explanation: An update does not change a cluster's cgroup mode, so one that was installed with v1 keeps it until an administrator changes it.
versions: "4.18."
remedy: See that the workloads can run under cgroup v2, then change the mode.
commands:
  - run: oc patch nodes.config.openshift.io cluster --type merge -p '{"spec":{"cgroupMode":"v2"}}'
    note: Change to cgroup v2, only once the workloads are known to run under it
warning: Every node reboots in turn. Old Java and Node.js runtimes do not see their memory limit under cgroup v2.
verify:
  run: oc adm upgrade
  expect: The output no longer gives this reason under Upgradeable=False, once every node is done.
  within: 2h
references:
  - {title: Configuring the cgroup version, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/nodes/index#nodes-clusters-cgroups-2_nodes-cluster-cgroups-2"}

tests:
  fires:
    - name: still on v1
      objects: {ClusterOperator machine-config: {status: {conditions: [{type: Upgradeable, status: "False", reason: ClusterOnCgroupV1}]}}}
      says: [cgroupMode]
    - name: an update is refused for it
      objects:
        ClusterOperator machine-config: {status: {conditions: [{type: Upgradeable, status: "False", reason: ClusterOnCgroupV1}]}}
        ClusterVersion version: {status: {conditions: [{type: ReleaseAccepted, status: "False", message: Cluster is using cgroup v1}]}}
      severity: error
  silent:
    - name: blocked for another reason
      objects: {ClusterOperator machine-config: {status: {conditions: [{type: Upgradeable, status: "False", reason: DegradedPool}]}}}
