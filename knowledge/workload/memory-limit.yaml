id: workload.memory-limit
title: A container's memory limit is lower than it needs
severity: error
confidence: proven
tags: [generic]
is: pod-crashing
supersedes: [generic.oom-killed, generic.crash-loop, generic.container-not-created, generic.pod-not-starting, workload.differs]

for: Pod
let:
  why: whyOutOfMemory(object)
when:
  # An operator's limits are set through its Subscription, which another rule explains.
  - isSample(object) && csvOf(object) == null
  - why != null
adjust:
  - {when: "inGrace(object) || isManaged(object) && installing()", severity: info}
subjects: [workload(object), object]
cite: [why.reports, why.wanted, why.offered]

summary: "{{ workload(object) }} cannot stay up, because {{ why.reason }}."
explanation: >-
  The kernel kills a container that passes its memory limit. A kill soon after each start means that the limit is below what
  the program needs at all. A runtime whose heap may grow to the limit is killed before it ever collects garbage.
remedy: "{{ why.change }}"
commands:
  - run: oc describe {{ cli(object) }}
    note: See its settings and latest events
  - run: oc patch {{ cli(why.patch.target) }} --type json -p {{ why.patch.json }}
    note: Raise the limit
  - {use: "replaceStuckPod(object, why.patch)"}
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - title: Resource management for pods and containers
    url: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/

tests:
  base:
    objects:
      Deployment shop/web:
        spec: {template: {spec: {containers: [{name: main}]}}}
      Pod shop/web-new-a:
        metadata:
          creationTimestamp: now-2m
          labels: {pod-template-hash: new}
          ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-new}]
        spec: {nodeName: worker-1, containers: [{name: main, resources: {limits: {memory: 32Mi}}}]}
        status: {phase: Running, containerStatuses: [{name: main, ready: false, restartCount: 1, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: now-30s, finishedAt: now-25s}}}]}
  fires:
    - name: the limit was lowered
      objects:
        Pod shop/web-old-a:
          metadata: {labels: {pod-template-hash: old}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-old}]}
          spec: {nodeName: worker-1, containers: [{name: main, resources: {limits: {memory: 300Mi}}}]}
          status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      says: ["its memory limit of 32Mi; the revision before had 300Mi"]
      severity: warning
    - name: a heap larger than the limit
      objects:
        Pod shop/web-new-a: {spec: {containers: [{name: main, args: [-Xmx2g], resources: {limits: {memory: 1Gi}}}]}}
      says: [a heap of 2Gi, to 3Gi]
    - name: too low for the sandbox
      objects:
        Pod shop/web-new-a: {status: {phase: Pending, containerStatuses: [{name: main, state: {waiting: {reason: ContainerCreating}}}]}}
        Event shop/e:
          involvedObject: {kind: Pod, namespace: shop, name: web-new-a}
          type: Warning
          reason: FailedCreatePodSandBox
          count: 9
          lastTimestamp: now-10s
          message: 'Failed to create pod sandbox: container init was OOM-killed (memory limit too low?)'
      says: [too low for it even to start]
    - name: the pod is not a minute old
      objects:
        Pod shop/web-new-a: {metadata: {creationTimestamp: now-40s}}
      severity: info
  silent:
    - name: the pod is being deleted
      objects:
        Pod shop/web-new-a: {metadata: {deletionTimestamp: now-5s}}
    - name: killed once after a day, and starting again
      objects:
        Pod shop/web-new-a:
          status:
            containerStatuses:
              - name: main
                restartCount: 1
                state: {running: {startedAt: now-20s}}
                lastState: {terminated: {reason: OOMKilled, startedAt: now-1d, finishedAt: now-25s}}
