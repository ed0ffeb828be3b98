id: generic.pod-unready
title: A running pod is not ready
severity: error
confidence: possible
is: pod-unready

for: Pod
let:
  readiness: condition(object, 'Ready')
  node: nodeOf(object)
  probes: warnings(object, '1h').filter(e, e.reason == 'Unhealthy')
  restarting: containers(object).exists(c, !c.ready && c.restartCount >= 3)
when:
  - object.status.phase in ['Running', 'Unknown']
  - readiness.status != 'True' && readiness != null
  - "!within(readiness, '10m') || restarting || repeats(probes[0]) >= 30 || repeats(probes[0]) >= 6 && isOverdue(object)"
  # Another rule has the containers that wait, and a guard pod only mirrors the pod that it guards.
  - containers(object).all(c, c.state.waiting == null) && label(object, 'app') != 'guard'
  - object.metadata.deletionTimestamp == null && workload(object).kind != 'Job'
adjust:
  - when: >-
      annotation(node, 'machineconfiguration.openshift.io/state') in ['Working', 'Rebooting']
      && within(condition(node, 'Ready'), '30m')
    severity: info
  - {when: replicas(workload(object)).ready > 0, severity: warning}
subjects: [workload(object), object]
cite:
  - probes[0]
  - errors(object, '30m')
  - readiness
since: readiness

summary: >-
  {{ podsOfPrefix(object, siblings) }}{{ workload(object) }} {{ size(siblings) == 1 ? 'has' : 'have' }} not been
  ready{{ age(readiness) > 0 ? ' for ' + ago(readiness) : '' }}.
explanation: >-
  A pod that fails its readiness probe gets no traffic from its Services. It is usually waiting for something that it
  depends on, which its log names, or its node has stopped reporting.
remedy: Read the probe's error and the pod's log, and repair what it is waiting for.
commands:
  - run: oc logs {{ cli(object) }} --all-containers --tail=100
    note: Read the pod's log
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - title: Container probes
    url: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle#container-probes

tests:
  base:
    objects:
      Pod openshift-console/console-x:
        status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: now-1h}]}
    logs:
      openshift-console/console-x/console: "5x E0601 11:59:00.000000 1 auth.go:231] error contacting auth provider: EOF"
  fires:
    - {name: its log says why, says: [error contacting auth provider]}
    - name: its node is rebooting for an update
      objects:
        Pod openshift-console/console-x: {spec: {nodeName: master-0}}
        Node master-0:
          metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}
          status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: now-12m}]}
      severity: info
    - name: another replica is ready
      objects:
        Pod openshift-console/console-x:
          metadata: {ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: console, controller: true}]}
        StatefulSet openshift-console/console: {spec: {replicas: 2}, status: {readyReplicas: 1}}
      severity: warning
  silent:
    - name: just started
      objects:
        Pod openshift-console/console-x:
          status: {conditions: [{type: Ready, status: "False", lastTransitionTime: now-1m}]}
    - name: the pod has finished
      objects:
        Pod openshift-console/console-x: {status: {phase: Succeeded}}
    - name: the pod is ready
      objects:
        Pod openshift-console/console-x:
          status: {conditions: [{type: Ready, status: "True", lastTransitionTime: now-1h}]}
    - name: its container is waiting to restart
      objects:
        Pod openshift-console/console-x:
          status: {containerStatuses: [{name: console, state: {waiting: {reason: CrashLoopBackOff}}}]}
    - name: the pod is being deleted
      objects:
        Pod openshift-console/console-x: {metadata: {deletionTimestamp: now-1m}}
