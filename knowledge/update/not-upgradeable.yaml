id: update.not-upgradeable
title: Upgradeable=False forbids a minor update
severity: error
confidence: proven
is: update-blocked
verdict: blocked

for: [ClusterOperator, ClusterVersion]
let:
  isMinor: isMinorUpdate()
  gate: condition(object, 'Upgradeable')
  # ClusterVersion mostly repeats what the operators say, or what other rules explain.
  isRepeated: >-
    contains(gate.reason, ['AdminAckRequired', 'ClusterVersionOverridesSet', 'UpdateInProgress'])
    || ifCollected(list('ClusterOperator')).exists(o, isFalse(o, 'Upgradeable') && (contains(gate, 'operator ' + name(o) + ' ') || gate.reason == condition(o, 'Upgradeable').reason))
when:
  - gate.status == 'False'
  - object.kind == 'ClusterOperator' || !isRepeated
adjust:
  - {when: "!isMinor", verdict: go, severity: info}
  - {when: "gate.reason == 'PoolUpdating'", verdict: wait, severity: warning}
cite: [gate]
since: gate

summary: >-
  {{ object }} says Upgradeable=False{{ isMinor ? ', so the update to ' + semver(target).stream + ' will be refused' + (gate.reason == 'PoolUpdating' ? ' until its pools are done' : '') : ', which does not stop a patch update' }}.
explanation: >-
  An operator sets Upgradeable=False when something in the cluster would break under the next minor release. The cluster version operator
  then refuses that update, but still takes patch updates.
versions: From 4.17 the target is compared with the version that the cluster is moving to, and before that with the last completed one.
remedy: >-
  Do what the message asks{{ isMinor ? '' : ' before the next minor update' }}.
verify:
  run: oc adm upgrade
  expect: The output no longer gives this reason under Upgradeable=False.
  within: 10m
references:
  - {title: The page that the message names, url: "{{ capture(gate, r'https://[^\\s,]*[^\\s,.]') }}"}
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    update_to: 4.17.5
    objects:
      ClusterVersion version: {status: {desired: {version: 4.16.20}, history: [{state: Completed, version: 4.16.20}]}}
      ClusterOperator network:
        status: {conditions: [{type: Upgradeable, status: "False", message: the plugin is not in the next release}]}
  fires:
    - {name: a minor update, verdict: blocked, says: [will be refused, the plugin]}
    - {name: a patch update, update_to: 4.16.25, verdict: go, says: [does not stop], severity: info}
    - name: only ClusterVersion says so
      objects:
        ClusterOperator network: null
        ClusterVersion version: {status: {conditions: [{type: Upgradeable, status: "False", reason: ResourceDeletesInProgress, message: deletions are in progress}]}}
      verdict: blocked
      says: [deletions]
    - name: a new patch target during a minor update
      update_to: 4.19.9
      objects:
        ClusterVersion version:
          status: {desired: {version: 4.19.5}, history: [{state: Partial, version: 4.19.5}, {state: Completed, version: 4.18.20}]}
      verdict: go
      severity: info
    - name: the same before 4.17
      update_to: 4.16.25
      objects:
        ClusterVersion version: {status: {history: [{state: Partial, version: 4.16.20}, {state: Completed, version: 4.15.9}]}}
      verdict: blocked
    - name: only until the pools are done
      objects:
        ClusterOperator network: {status: {conditions: [{type: Upgradeable, status: "False", reason: PoolUpdating}]}}
      verdict: wait
      severity: warning
  silent:
    - name: ClusterVersion names a missing acknowledgement
      objects:
        ClusterOperator network: null
        ClusterVersion version: {status: {conditions: [{type: Upgradeable, status: "False", reason: AdminAckRequired}]}}
    - name: it allows the update
      objects:
        ClusterOperator network: {status: {conditions: [{type: Upgradeable, status: "True"}]}}
