id: generic.oom-killed
title: A container is killed for running out of memory
severity: error
confidence: likely
is: pod-crashing
supersedes: [generic.crash-loop]

for: Pod
each: containers(object).filter(c, c.lastState.terminated.reason == 'OOMKilled' || c.state.terminated.reason == 'OOMKilled')
let:
  ended: first(item.state.terminated, item.lastState.terminated)
  limit: (object.spec.containers + object.spec.initContainers).find(c, c.name == item.name).resources.limits.memory
  csv: csvOf(object)
when:
  - ended.reason == 'OOMKilled'
  - within(ended.finishedAt, '24h') || (!item.ready && !finished(object))
adjust:
  - {when: "item.ready && !(item.restartCount >= 3 && within(ended.finishedAt, '1h'))", severity: info}
  - {when: item.ready || finished(object), severity: warning}
  - {when: limit != null, confidence: proven}
subjects: [workload(object), object, csv]
cite: [ended.reason, limit, item.restartCount, "lastLine(object, item.name)"]

summary: >-
  Container {{ item.name }} of {{ workload(object) }} was OOMKilled{{ age(ended.finishedAt) > 0 ? ' ' + ago(ended.finishedAt) + ' ago' : '' }}
  {{ limit == null ? 'with no memory limit set, so its node ran out' : 'at its memory limit of ' + limit }}
  ({{ plural(item.restartCount, 'restart') }}).
explanation: >-
  The kernel kills a container that passes its memory limit, or any container when the node itself runs out. The usual
  causes are a limit set too low, a leak, and an operator whose cache grows with the cluster.
remedy: >-
  {{ csv == null ? 'Raise the memory limit' : "Raise the limit in the Subscription's spec.config.resources, since OLM undoes a change to the Deployment" }},
  or find what makes the container grow.
commands:
  - run: oc adm top pod {{ name(object) }} -n {{ ns(object) }} --containers
    note: See how much memory the containers use now
verify:
  run: oc get pods -n {{ ns(object) }}
  expect: The pod is ready, and its restarts no longer rise.
  within: 30m
references:
  - title: Resource management for pods and containers
    url: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/

tests:
  base:
    objects:
      Pod openshift-logging/store-0:
        spec: {containers: [{name: store, resources: {limits: {memory: 200Mi}}}]}
        status:
          containerStatuses:
            - {name: store, ready: false, restartCount: 7, lastState: {terminated: {reason: OOMKilled, finishedAt: now-2m}}}
  fires:
    - {name: at its limit, says: [memory limit of 200Mi], confidence: proven, severity: error}
    - name: killed once, and serving again
      objects:
        Pod openshift-logging/store-0:
          status:
            containerStatuses:
              - {name: store, ready: true, restartCount: 1, lastState: {terminated: {reason: OOMKilled, finishedAt: now-2m}}}
      severity: info
    - name: it serves between the kills
      objects:
        Pod openshift-logging/store-0:
          status:
            containerStatuses:
              - {name: store, ready: true, restartCount: 7, lastState: {terminated: {reason: OOMKilled, finishedAt: now-2m}}}
      severity: warning
  silent:
    - name: one kill last week
      objects:
        Pod openshift-logging/store-0:
          status:
            containerStatuses:
              - {name: store, ready: true, restartCount: 1, lastState: {terminated: {reason: OOMKilled, finishedAt: now-7d}}}
    - name: it now ends with an error of its own
      objects:
        Pod openshift-logging/store-0:
          status:
            containerStatuses:
              - name: store
                ready: false
                restartCount: 7
                state: {terminated: {reason: Error, finishedAt: now-1m}}
                lastState: {terminated: {reason: OOMKilled, finishedAt: now-2m}}
