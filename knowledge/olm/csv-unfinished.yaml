id: olm.csv-unfinished
title: An operator's CSV has not succeeded
severity: error
confidence: possible
tags: [generic]
is: operator-not-running

for: ClusterServiceVersion
let:
  phase: first(object.status.phase, 'unprocessed')
  history: object.status.conditions
  lastWell: history.filter(c, c.phase == 'Succeeded')[-1]
  # A failing CSV cycles through its phases, so its last transition is always recent.
  episode: history.filter(c, c.phase != 'Succeeded' && !(time(c) < time(lastWell)))
  began: "lastWell == null ? first(episode[0], object) : first(episode[0], object.status.lastTransitionTime)"
  failures: episode.filter(c, c.phase == 'Failed')
  unmet: unmetRequirements(object)
  operatorPods: ifCollected(pods(object))
  waitsForPod: object.status.reason in ['InstallWaiting', 'ComponentUnhealthy', 'InstallCheckFailed', 'InstallSucceeded', 'NeedsReinstall']
  planFailed: plansOf(object).exists(p, p.status.phase == 'Failed')
when:
  - "!(phase in ['Succeeded', 'Replacing', 'Deleting'])"
  - object.metadata.deletionTimestamp == null
adjust:
  - {when: "phase == 'Failed' && !waitsForPod", confidence: likely}
  - {when: "within(began, '3m') || within(began, '15m') && (lastWell != null || updating() || installing())", severity: info}
  # An upgrade leaves the old operator running, and the first minutes of any install are spent on its requirements.
  - when: >-
      within(began, '15m') && size(failures) == 0
      && (size(operatorPods) > 0 || !waitsForPod || get('ClusterServiceVersion', ns(object), object.spec.replaces) != null)
    severity: info
  - {when: "within(began, '15m')", severity: warning}
subjects:
  - "object.status.reason in ['TooManyOperatorGroups', 'UnsupportedOperatorGroup'] ? ifCollected(list('OperatorGroup', ns(object))) : null"
  - object
cite:
  - first(object.status.message, object.status.phase, object)
  - unmet.take(2).map(r, r.message)
  - failures[-1].message
  - errors(operatorPods.filter(p, !ready(p)), '30m').take(2)
since: began

summary: >-
  {{ name(object) }} in {{ ns(object) }} {{ phase == 'Failed' ? 'has failed' : lastWell != null ? 'is not running' : planFailed ? 'cannot finish installing' : 'is still installing' }}:
  its CSV is {{ phase }}{{ object.status.reason == null ? '' : ' (' + object.status.reason + ')' }}, and has not succeeded for {{ ago(began) }}.
  {{ !waitsForPod ? '' : size(operatorPods) > 0 ? 'It waits for its Deployment.' : 'It waits for its Deployment, of which no pod was collected.' }}
explanation: >-
  A CSV goes from Pending, where OLM checks its requirements, through Installing, where it waits for the operator's Deployments, to
  Succeeded. After five minutes without an available pod it fails and starts over. The cause is then in the pod: its image, its
  memory, its scheduling or its probes.
remedy: >-
  {{ waitsForPod ? "Find out why the operator's pod is not ready. Resources and node placement can be set in the Subscription's spec.config."
  : "Correct what the CSV's message names. OLM tries again by itself." }}
commands:
  - run: oc describe deployment {{ object.spec.install.spec.deployments[0].name }} -n {{ ns(object) }}
    when: waitsForPod
    note: See why the operator's Deployment is not ready
  - run: oc describe {{ cli(object) }}
    when: "!waitsForPod"
    note: Read the CSV's message and requirements
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
collect:
  - run: oc adm inspect ns/{{ ns(object) }}
    when: waitsForPod && !collected('Pod', ns(object))
    note: Collect the operator's pods and logs, which show why it does not start
references:
  - {title: Troubleshooting a ClusterServiceVersion, url: "https://github.com/operator-framework/olm-docs/blob/master/content/en/docs/Troubleshooting/clusterserviceversion.md"}

tests:
  base:
    objects:
      ClusterServiceVersion kv/kv.v2:
        status:
          phase: Installing
          reason: InstallWaiting
          message: 'installing: waiting for deployment kv to become ready'
          conditions:
            - {phase: Failed, message: install timeout, lastTransitionTime: now-2h}
            - {phase: Installing, lastTransitionTime: now-1m}
  fires:
    - name: it cycles, so its last transition is recent
      partial: true
      says: [install timeout, oc adm inspect ns/kv]
      severity: error
    - name: one episode during a node's reboot
      objects:
        ClusterServiceVersion kv/kv.v2:
          status: {conditions: [{phase: Succeeded, lastTransitionTime: now-9d}, {phase: Failed, lastTransitionTime: now-6m}]}
      severity: info
    - name: a first install that has had no pod for minutes
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {conditions: [{phase: Installing, lastTransitionTime: now-4m}]}}
      severity: warning
    - name: its plan has failed
      objects:
        InstallPlan kv/install-a: {spec: {clusterServiceVersionNames: [kv.v2]}, status: {phase: Failed}}
      says: [cannot finish installing]
    - name: OLM has given up on it
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Failed, reason: InstallComponentFailed}}
      confidence: likely
    - name: the first minutes go to its requirements
      objects:
        ClusterServiceVersion kv/kv.v2:
          status: {phase: Pending, reason: RequirementsNotMet, conditions: [{phase: Pending, lastTransitionTime: now-6m}]}
      severity: info
  silent:
    - name: failures in the history are normal
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Succeeded}}
    - name: it is being deleted
      objects:
        ClusterServiceVersion kv/kv.v2: {metadata: {deletionTimestamp: now-1m}}
