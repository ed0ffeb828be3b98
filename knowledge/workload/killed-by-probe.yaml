id: workload.killed-by-probe
title: A container is restarted by its own probe before it is ready
severity: error
confidence: possible
is: pod-crashing
supersedes: [generic.crash-loop]

for: Pod
each: containers(object).filter(c, c.restartCount >= 3 && c.lastState.terminated.exitCode in [137, 143] && c.lastState.terminated.reason != 'OOMKilled')
let:
  kill: events(object, '30m').find(e, e.reason == 'Killing' && e.contains('Container ' + item.name + ' failed '))
  failure: warnings(object, '1h').find(e, e.reason == 'Unhealthy' && e.startsWith(['Liveness', 'Startup']))
  spec: object.spec.containers.find(c, c.name == item.name)
when:
  - "!item.ready && kill != null && object.metadata.deletionTimestamp == null"
unless:
  # The program's own error is the better lead.
  - lastWords(object, item.name) != null
subjects: [workload(object), object]
cite: [failure, kill, "lastLine(object, item.name)", spec.livenessProbe.initialDelaySeconds, spec.resources.limits.cpu]

summary: The kubelet has restarted container {{ item.name }} of {{ workload(object) }} {{ item.restartCount }} times, because its probe fails.
explanation: >-
  The program logs no error and does not exit by itself. It needs longer to start than the probe allows, often under a low
  CPU limit or while replaying a log, or the probe asks the wrong port or path.
remedy: Check the probe's port and path. Add a startup probe that allows for the slowest start, and raise the timeout.
commands:
  - oc describe {{ cli(object) }}
references:
  - title: Container probes
    url: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle#container-probes

tests:
  base:
    objects:
      Pod shop/web:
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
      says: [7 times]
  silent:
    - name: killed for memory
      objects:
        Pod shop/web:
          status: {containerStatuses: [{name: main, ready: false, restartCount: 7, lastState: {terminated: {exitCode: 137, reason: OOMKilled}}}]}
