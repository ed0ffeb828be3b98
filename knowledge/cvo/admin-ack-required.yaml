id: cvo.admin-ack-required
title: The next minor update needs an administrator's acknowledgement
severity: info
confidence: proven
is: update-blocked
supersedes: [cvo.not-upgradeable]

for: [ClusterVersion, ClusterOperator]
let:
  cluster: ref('ClusterVersion', 'version')
  gate: object.status.conditions.find(c, c.status == 'False' && startsWith(c.type, 'Upgradeable') && contains(c.reason, 'AdminAckRequired'))
  refusal: updateRefusals().filter(c, contains(c, ['AdminAckRequired', first(gate.message, 'AdminAckRequired')]))
  stream: semver(ifCollected(completedVersion())).stream
  acks: ref('ConfigMap', 'openshift-config', 'admin-acks')
  keys: >-
    distinct(ref('ConfigMap', 'openshift-config-managed', 'admin-gates').data.map(k, k) + table('removed-apis').map(r, r.ack))
    .filter(k, startsWith(k, 'ack-' + first(stream, '') + '-') && acks.data[k] != 'true')
  patch: >-
    '{"data":{"' + keys[0] + '":"true"}}'
when:
  - gate != null
unless:
  - object.kind == 'ClusterOperator' && cluster.status.conditions.exists(c, c.status == 'False' && contains(c.reason, 'AdminAckRequired'))
adjust:
  - {when: size(refusal) > 0, severity: error}
  - {when: isChannelAhead(), severity: warning}
subjects: [object, acks]
affects: ["size(refusal) > 0 ? cluster : null"]
echoes: [ClusterNotUpgradeable]
cite: [gate, refusal]
since: gate

summary: >-
  {{ size(refusal) > 0 ? 'The requested update is refused' : 'The next minor update will be refused' }} until an administrator acknowledges
  {{ size(keys) > 0 ? brief(keys) : 'what changes in it' }}. Nothing is broken.
explanation: >-
  A release that removes APIs or changes behaviour is guarded by a gate in the ConfigMap openshift-config-managed/admin-gates. The cluster
  cannot tell whether every outside client is ready, so it waits until that key is "true" in openshift-config/admin-acks. Patch updates
  are not affected.
remedy: Read the article in the message, and move whatever still uses a removed API. Then give the acknowledgement.
commands:
  - run: oc get apirequestcounts
    note: See which APIs are still called, and in which release they are removed
  - run: oc patch configmap admin-acks -n openshift-config --type merge -p {{ patch }}
    note: Give the acknowledgement, only once all that the article asks for is done
warning: An update that was already requested starts as soon as the acknowledgement is given.
verify:
  run: oc adm upgrade
  expect: The output no longer gives this reason under Upgradeable=False.
  within: 10m
references:
  - {title: The article that the gate names, url: "{{ capture(gate, r'https://[^\\s,]*[^\\s,.]') }}"}
  - {title: Navigating Kubernetes API deprecations and removals, url: "https://access.redhat.com/articles/6955985"}
  - {title: How an update waits for an acknowledgement, url: "https://github.com/openshift/enhancements/blob/master/enhancements/update/upgrades-blocking-on-ack.md"}

tests:
  base:
    objects:
      ClusterVersion version:
        status:
          history: [{state: Completed, version: 4.11.40}]
          conditions: [{type: Upgradeable, status: "False", reason: AdminAckRequired, message: "Please see https://access.redhat.com/articles/6955381 for details."}]
  fires:
    - {name: no update is planned, severity: info, says: [ack-4.11-kube-1.25-api-removals-in-4.12, articles/6955381]}
    - name: the channel is the next version's
      objects: {ClusterVersion version: {spec: {channel: stable-4.12}}}
      severity: warning
      says: [will be refused]
    - name: an update is refused for it
      objects:
        ClusterVersion version:
          status:
            conditions:
              - {type: Upgradeable, status: "False", reason: AdminAckRequired}
              - {type: ReleaseAccepted, status: "False", message: failed because of "AdminAckRequired"}
      severity: error
  silent:
    - name: blocked for another reason
      objects:
        ClusterVersion version: {status: {conditions: [{type: Upgradeable, status: "False", reason: DegradedPool}]}}
