id: generic.pod-not-starting
title: A scheduled pod does not start
severity: error
confidence: possible
is: pod-not-starting

for: Pod
let:
  complaints: warnings(object, '1h').filter(e, e.reason != 'FailedScheduling')
  runningInit: containers(object).find(c, c.state.running != null)
when:
  - isStartingOnNode(object)
  - containers(object).all(c, c.state.waiting == null || c.state.waiting.reason in ['ContainerCreating', 'PodInitializing'])
  - "!within(first(time(condition(object, 'PodScheduled')), object), '10m') || repeats(complaints[0]) >= (isManaged(object) || inGrace(object) ? 10 : 5)"
  - object.metadata.deletionTimestamp == null
unless:
  - complaints[0].reason in ['FailedMount', 'FailedAttachVolume', 'FailedMapVolume']
  - containers(object).exists(c, c.restartCount >= 3)
adjust:
  - {when: size(complaints) > 0, confidence: likely}
subjects: [workload(object), object]
cite:
  - complaints.take(2)
  - "runningInit == null ? null : first(lastWords(object, runningInit.name), lastLine(object, runningInit.name))"
  - object.status.phase

summary: >-
  {{ podsOfPrefix(object, siblings) }}{{ workload(object) }} {{ size(siblings) == 1 ? 'has' : 'have' }} not started on
  {{ brief(siblings.map(p, p.spec.nodeName)) }}{{ runningInit == null ? '' : ', as init container ' + runningInit.name + ' does not finish' }}.
explanation: >-
  Before any container runs, the node must build the pod's sandbox and network, and each init container must finish.
  Events give the reason; without any, the node's kubelet is not acting on the pod.
remedy: Act on the pod's latest event, or on the init container's log. If there is none, read the node's kubelet journal.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read the pod's events
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
collect:
  - run: oc adm node-logs {{ object.spec.nodeName }} -u kubelet
    note: The kubelet's journal shows what the pod waits for
references:
  - title: A pod's sandbox cannot be created
    url: https://access.redhat.com/solutions/4321791
    when: complaints.exists(e, e.reason == 'FailedCreatePodSandBox')
  - title: Investigating pod issues
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#investigating-pod-issues"

tests:
  base:
    objects:
      Pod openshift-dns/dns-x:
        spec: {nodeName: worker-0}
        status: {phase: Pending, containerStatuses: [{name: dns, state: {waiting: {reason: ContainerCreating}}}]}
      Event openshift-dns/sandbox:
        involvedObject: {kind: Pod, name: dns-x}
        type: Warning
        reason: FailedCreatePodSandBox
        lastTimestamp: now-1m
        message: "Failed to create pod sandbox: no such device"
  fires:
    - {name: no sandbox, says: [no such device, worker-0], confidence: likely}
  silent:
    - name: created a minute ago
      objects:
        Pod openshift-dns/dns-x: {metadata: {creationTimestamp: now-1m}}
    - name: it has not been scheduled
      objects:
        Pod openshift-dns/dns-x: {spec: {nodeName: null}}
    - name: it waits for its image, which has a rule of its own
      objects:
        Pod openshift-dns/dns-x:
          status: {containerStatuses: [{name: dns, state: {waiting: {reason: ImagePullBackOff}}}]}
    - name: the pod is being deleted
      objects:
        Pod openshift-dns/dns-x: {metadata: {deletionTimestamp: now-1m}}
    - name: it waits for a volume, which has a rule of its own
      objects:
        Event openshift-dns/sandbox: {reason: FailedMount}
    - name: its init container crashes, which has a rule of its own
      objects:
        Pod openshift-dns/dns-x:
          status: {containerStatuses: [{name: dns, restartCount: 5, state: {waiting: {reason: ContainerCreating}}}]}
