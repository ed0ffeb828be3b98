id: mco.rhel-nodes
title: RHEL workers must be replaced before 4.19
severity: warning
confidence: proven
is: update-blocked
supersedes: [cvo.not-upgradeable]

for: ClusterOperator
let:
  gate: condition(object, 'Upgradeable')
  refusal: updateRefusals().filter(c, contains(c, 'requires RHCOS'))
when:
  - gate.status == 'False' && gate.reason == 'RHELNodes'
adjust:
  - {when: size(refusal) > 0, severity: error}
subjects: [object, "ref('Node', capture(gate, r'including (\\S+),'))"]
affects: ["size(refusal) > 0 ? ref('ClusterVersion', 'version') : null"]
echoes: [ClusterNotUpgradeable]
cite: [gate, refusal]
since: gate

summary: Some workers run package-based RHEL, which 4.19 does not support, so that update is blocked.
explanation: From 4.19 every node must run RHCOS. Packages that were the reason for a RHEL worker can be added to it as a layered image.
versions: "4.18."
remedy: Add RHCOS workers, then drain and remove the RHEL ones.
commands:
  - run: oc get nodes -o wide
    note: Show each node's operating system
warning: A drain restarts the node's pods elsewhere and discards their emptyDir data.
verify:
  run: oc adm upgrade
  expect: The output no longer gives this reason under Upgradeable=False.
  within: 10m
references:
  - {title: Preparing to update past 4.18, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html/updating_clusters/preparing-to-update-a-cluster#updating-cluster-prepare-past-4-18"}

tests:
  fires:
    - name: two are left
      objects:
        ClusterOperator machine-config:
          status: {conditions: [{type: Upgradeable, status: "False", reason: RHELNodes, message: "2 RHEL nodes, including rhel-0, but OpenShift 4.19 requires RHCOS"}]}
      says: [rhel-0]
    - name: an update is refused for it
      objects:
        ClusterOperator machine-config:
          status:
            conditions:
              - type: Upgradeable
                status: "False"
                reason: RHELNodes
                message: "2 RHEL nodes, including rhel-0, but OpenShift 4.19 requires RHCOS"
        ClusterVersion version: {status: {conditions: [{type: ReleaseAccepted, status: "False", message: OpenShift 4.19 requires RHCOS}]}}
      severity: error
  silent:
    - name: blocked for another reason
      objects: {ClusterOperator machine-config: {status: {conditions: [{type: Upgradeable, status: "False", reason: DegradedPool}]}}}
