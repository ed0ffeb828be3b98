id: cvo.not-upgradeable
title: An operator forbids the next minor update
severity: warning
confidence: possible
tags: [generic]
is: update-blocked

for: ClusterOperator
let:
  gate: condition(object, 'Upgradeable')
  refusal: updateRefusals().filter(c, contains(c, 'Cluster operator ' + name(object) + ' ') && contains(c, 'Precondition'))
  named: >-
    captureAll(gate, r'(?<project>[a-z0-9-]+)/(?<item>[a-z0-9.-]*[a-z0-9])')
    .flatMap(m, ['ClusterServiceVersion', 'Deployment', 'ConfigMap', 'Secret'].map(kind, ref(kind, m.project, m.item))).filter(o, o.metadata != null)
when:
  - gate.status == 'False'
  # An operator that is unwell or busy says so here too, and its other conditions say it better.
  - size(refusal) > 0 || (ready(object) && !isTrue(object, 'Progressing'))
adjust:
  - {when: size(refusal) > 0, severity: error}
  - {when: "updating() || installing() || within(gate, '15m') || gate.reason == 'PoolUpdating'", severity: info}
subjects: [named, object]
affects: ["size(refusal) > 0 ? ref('ClusterVersion', 'version') : null"]
echoes: [ClusterNotUpgradeable]
cite: [gate, refusal]
since: gate

summary: >-
  Cluster operator {{ name(object) }} {{ size(refusal) > 0 ? 'blocks the update that was requested' : 'does not allow an update to the next minor version' }}:
  {{ first(gate.message, gate.reason, 'it gives no reason') }}
explanation: >-
  An operator sets Upgradeable=False when something in the cluster would break under the next minor release. The cluster version
  operator then refuses that update. Patch updates are still allowed, and nothing that runs now need be affected.
remedy: Do what the message asks. The condition then clears by itself.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read the whole message
verify:
  run: oc adm upgrade
  expect: The output no longer gives this reason under Upgradeable=False.
  within: 10m
references:
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    objects:
      ClusterOperator storage:
        status: {conditions: [{type: Available, status: "True"}, {type: Upgradeable, status: "False", message: the hardware version is below 15}]}
  fires:
    - {name: no update is requested, severity: warning, says: [hardware version]}
    - name: the update is refused for it
      objects:
        ClusterVersion version:
          status:
            conditions:
              - {type: ReleaseAccepted, status: "False", message: 'Precondition "ClusterVersionUpgradeable" failed because of "X": Cluster operator storage should not be upgraded'}
      severity: error
      says: [blocks the update]
    - name: only while a pool updates
      objects:
        ClusterOperator storage:
          status: {conditions: [{type: Available, status: "True"}, {type: Upgradeable, status: "False", reason: PoolUpdating}]}
      severity: info
  silent:
    - name: no such condition means upgradeable
      objects:
        ClusterOperator storage: {status: {conditions: [{type: Available, status: "True"}]}}
    - name: a degraded operator says so too
      objects:
        ClusterOperator storage: {status: {conditions: [{type: Degraded, status: "True"}, {type: Upgradeable, status: "False"}]}}
