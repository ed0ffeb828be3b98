id: workload.killed-by-probe
title: A probe allows a container too little time, or keeps it waiting
severity: error
confidence: possible
tags: [generic]
is: pod-crashing
supersedes: [generic.crash-loop, generic.pod-unready, workload.differs]

for: Pod
let:
  why: whyProbeFails(object)
  isKilled: containers(object).exists(c, c.restartCount > 0)
when:
  - isSample(object)
  - why.kind in ['start-time', 'timeout', 'delay'] && why.isLasting
unless:
  # The program's own error is the better lead, unless the probe is what was changed.
  - "!why.isProven && lastWords(object) != null"
adjust:
  - {when: inGrace(object), severity: info}
  - {when: why.isProven, confidence: proven}
  - {when: why.kind == 'start-time', confidence: likely}
classify:
  - {when: "!isKilled", is: pod-unready}
subjects: [workload(object), object]
cite: [why.reports, why.wanted, why.offered, lastLine(object)]

summary: "{{ workload(object) }} {{ isKilled ? 'keeps being restarted' : 'is not ready' }}, because {{ why.reason }}. {{ changeNote(object) }}"
explanation: >-
  The kubelet restarts a container whose liveness or startup probe fails too often, and sends no traffic to one whose readiness
  probe fails. A program that is slow, often under a low CPU limit or while replaying a log, is then killed again at each start.
remedy: "{{ why.change }}"
commands:
  - run: oc describe {{ cli(object) }}
    note: See its settings and latest events
  - run: oc patch {{ cli(why.patch.target) }} --type json -p {{ why.patch.json }}
    note: Correct the probe's times
  - {use: "replaceStuckPod(object, why.patch)"}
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
      Pod shop/web:
        spec: {nodeName: worker-1, containers: [{name: main, livenessProbe: {tcpSocket: {port: 80}, initialDelaySeconds: 5}}]}
        status: {containerStatuses: [{name: main, ready: false, restartCount: 7, lastState: {terminated: {exitCode: 137, reason: Error}}}]}
      Event shop/e:
        involvedObject: {kind: Pod, namespace: shop, name: web}
        type: Normal
        reason: Killing
        lastTimestamp: now-2m
        message: Container main failed liveness probe, will be restarted
    logs:
      shop/web/main/previous: Loading index, 40% done
  fires:
    - name: a slow start
      says: [allows it 35s to start]
      confidence: likely
      is: pod-crashing
    - name: the pod is not a minute old
      objects:
        Pod shop/web: {metadata: {creationTimestamp: now-50s}}
      severity: info
    - name: the first readiness probe is an hour away
      objects:
        Pod shop/web:
          spec: {containers: [{name: main, readinessProbe: {tcpSocket: {port: 80}, initialDelaySeconds: 3600}}]}
          status: {containerStatuses: [{name: main, ready: false, restartCount: 0, state: {running: {startedAt: now-5m}}}]}
      says: [first tried 3600s after the start]
      confidence: proven
      is: pod-unready
  silent:
    - name: killed for memory
      objects:
        Pod shop/web:
          status: {containerStatuses: [{name: main, ready: false, restartCount: 7, lastState: {terminated: {exitCode: 137, reason: OOMKilled}}}]}
    - name: it has an error of its own
      logs:
        shop/web/main/previous: "panic: cannot open the index"
