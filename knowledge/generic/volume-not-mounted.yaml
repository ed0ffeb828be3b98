id: generic.volume-not-mounted
title: A pod's volume cannot be attached or mounted
severity: error
confidence: likely
is: volume

for: Pod
let:
  failures: warnings(object, '1h').filter(e, e.reason in ['FailedMount', 'FailedAttachVolume', 'FailedMapVolume'])
  claims: object.spec.volumes.map(v, ref('PersistentVolumeClaim', ns(object), v.persistentVolumeClaim.claimName))
  # An attach may be slow. A path that is not there, or a server that says no, stays so.
  isRefused: "!isManaged(object) && failures[0].contains(['hostPath type check failed', 'does not exist', 'access denied', 'No such file or directory'])"
when:
  - isStartingOnNode(object)
  - containers(object).all(c, c.state.waiting.reason in ['ContainerCreating', 'PodInitializing'])
  - size(failures) > 0
adjust:
  - {when: "isRefused ? inGrace(object) : within(object, '6m')", severity: info}
subjects: [workload(object), object, claims]
cite:
  # "Unable to attach or mount volumes" only sums up the others.
  - failures.sortBy(e, e.startsWith('Unable to attach or mount'))

summary: "{{ workload(object) }} cannot start on {{ object.spec.nodeName }}, because a volume does not attach or mount."
explanation: >-
  The pod stays in ContainerCreating until every volume is attached to its node and mounted. The event carries the error
  of the driver or of the kubelet.
remedy: Act on the error at the end of the event. The kubelet retries by itself.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read the pod's events
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - title: Investigating pod issues
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#investigating-pod-issues"

tests:
  base:
    objects:
      Pod openshift-monitoring/prometheus-0:
        spec: {nodeName: worker-0}
        status: {phase: Pending, containerStatuses: [{name: main, state: {waiting: {reason: ContainerCreating}}}]}
      Event openshift-monitoring/mount:
        involvedObject: {kind: Pod, name: prometheus-0}
        type: Warning
        reason: FailedMount
        lastTimestamp: now-2m
        message: "MountVolume.MountDevice failed: wrong fs type"
  fires:
    - {name: the mount fails, says: [wrong fs type]}
    - name: the pod is three minutes old
      objects:
        Pod openshift-monitoring/prometheus-0: {metadata: {creationTimestamp: now-3m}}
      severity: info
  silent:
    - name: mounted since
      objects:
        Pod openshift-monitoring/prometheus-0: {status: {phase: Running}}
    - name: the volume has since been mounted, and the image is being pulled
      objects:
        Pod openshift-monitoring/prometheus-0:
          status: {containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff}}}]}
    - name: it waits for its network
      objects:
        Event openshift-monitoring/mount: {reason: FailedCreatePodSandBox}
