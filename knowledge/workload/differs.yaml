id: workload.differs
title: The pods that fail differ from those that run
severity: error
confidence: likely
tags: [generic]
is: pod-crashing
supersedes: [generic.crash-loop, generic.pod-unready, generic.pod-not-starting]

for: Pod
let:
  why: first(whatDiffers(object), whatChanged(object))
  failing: containers(object).find(c, !c.ready)
  crashes: failing.restartCount > 0
  words: ifCollected(lastWords(object, failing.name))
when:
  - isSample(object) && isOverdue(object)
  # A container that waits for an image or a Secret says so itself.
  - failing.state.running != null || crashes
  - why != null
classify:
  - {when: "!crashes && object.status.phase == 'Pending'", is: pod-not-starting}
  - {when: "!crashes", is: pod-unready}
subjects: [workload(object), object, why.others]
cite:
  - "first(words, crashes ? lastLine(object, failing.name) : warnings(object, '30m')[0], condition(object, 'Ready'))"
  - why.wanted.take(2)
  - why.offered.take(1)
  - failing.state.waiting.reason
  - why.reports

summary: >-
  Container {{ failing.name }} of {{ workload(object) }} {{ crashes ? 'keeps exiting' : 'does not become ready' }}, and {{ why.reason }}.
explanation: >-
  When some pods of a workload run and others do not, what only the failing ones share is the first suspect. A rolling update
  keeps the old pods until new ones are ready, so the service may still answer, and fail once those are lost.
remedy: "{{ why.change }}"
commands:
  - run: oc logs {{ cli(object) }} -c {{ failing.name }} --tail=50
    note: Read the end of its log
  - run: oc rollout undo {{ cli(workload(object)) }}
    when: why.kind == 'revision' && isRestartable(object)
    note: Go back to the revision before, and correct the change where the manifest is kept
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
      Deployment shop/web:
        spec: {template: {spec: {containers: [{name: main}]}}}
      Pod shop/web-new-a:
        metadata:
          creationTimestamp: now-2m
          labels: {pod-template-hash: new}
          ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-new}]
        spec: {nodeName: worker-1, containers: [{name: main, image: "web:1", args: [--port=eighty]}]}
        status: {phase: Running, containerStatuses: [{name: main, ready: false, restartCount: 2, imageID: "web@sha256:b", state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}]}
  fires:
    - name: an argument was changed, and the ReplicaSets were not collected
      objects:
        Pod shop/web-old-a:
          metadata: {labels: {pod-template-hash: old}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-old}]}
          spec: {nodeName: worker-2, containers: [{name: main, image: "web:1", args: [--port=80]}]}
          status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      says: ["containers[main].args: --port=80 → --port=eighty", oc rollout undo]
      is: pod-crashing
    - name: the template was edited after it was applied
      objects:
        Deployment shop/web:
          metadata:
            annotations:
              kubectl.kubernetes.io/last-applied-configuration: '{"spec":{"template":{"spec":{"containers":[{"name":"main","args":["--port=80"]}]}}}}'
          spec: {template: {spec: {dnsPolicy: ClusterFirst, containers: [{name: main, args: [--port=eighty]}]}}}
      says: ["last applied in containers[main].args: --port=80 → --port=eighty."]
    - name: the tag has moved
      objects:
        Pod shop/web-new-b:
          metadata: {labels: {pod-template-hash: new}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-new}]}
          spec: {nodeName: worker-2}
          status: {conditions: [{type: Ready, status: "True"}], containerStatuses: [{name: main, ready: true, imageID: "web@sha256:a"}]}
      says: [another build of web:1]
    - name: a new init container does not finish
      objects:
        Pod shop/web-new-a:
          spec: {initContainers: [{name: wait}]}
          status: {phase: Pending, containerStatuses: null, initContainerStatuses: [{name: wait, restartCount: 0, state: {running: {startedAt: now-6m}}}]}
          metadata: {creationTimestamp: now-6m}
        Pod shop/web-old-a:
          metadata: {labels: {pod-template-hash: old}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-old}]}
          status: {conditions: [{type: Ready, status: "True"}]}
          spec: {nodeName: worker-2}
      says: [wait of Deployment shop/web does not become ready]
      is: pod-not-starting
    - name: the pod's image was swapped
      objects:
        Deployment shop/web: {spec: {template: {spec: {containers: [{name: main, image: "shop:1"}]}}}, status: {replicas: 1, updatedReplicas: 1}}
      says: ["runs web:1, where its template has shop:1"]
    - name: it runs, and never becomes ready
      objects:
        Pod shop/web-new-a:
          metadata: {creationTimestamp: now-6m}
          status: {containerStatuses: [{name: main, ready: false, restartCount: 0, state: {running: {startedAt: now-6m}}}], conditions: [{type: Ready, status: "False"}]}
        Pod shop/web-old-a:
          metadata: {labels: {pod-template-hash: old}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-old}]}
          status: {conditions: [{type: Ready, status: "True"}]}
          spec: {nodeName: worker-2}
      is: pod-unready
  silent:
    - name: it waits for its image, and says so itself
      objects:
        Pod shop/web-new-a: {status: {containerStatuses: [{name: main, restartCount: 0, state: {waiting: {reason: ImagePullBackOff}}}]}}
        Pod shop/web-old-a:
          metadata: {labels: {pod-template-hash: old}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-old}]}
          status: {conditions: [{type: Ready, status: "True"}]}
          spec: {nodeName: worker-2}
    - name: its startup probe allows for ten minutes
      objects:
        Pod shop/web-new-a:
          metadata: {creationTimestamp: now-6m}
          spec: {containers: [{name: main, startupProbe: {failureThreshold: 60}}]}
          status: {containerStatuses: [{name: main, ready: false, restartCount: 0, state: {running: {startedAt: now-6m}}}]}
        Pod shop/web-old-a:
          metadata: {labels: {pod-template-hash: old}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-old}]}
          status: {conditions: [{type: Ready, status: "True"}]}
          spec: {nodeName: worker-2}
    - name: the new pod is still starting
      objects:
        Pod shop/web-new-a:
          metadata: {creationTimestamp: now-30s}
          status: {containerStatuses: [{name: main, ready: false, restartCount: 0, state: {running: {startedAt: now-20s}}}]}
        Pod shop/web-old-a:
          metadata: {labels: {pod-template-hash: old}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-old}]}
          spec: {nodeName: worker-2, containers: [{name: main, image: "web:0"}]}
          status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    - name: the pod was read soon after it started, and the gather went on for minutes
      objects:
        Pod shop/web-new-a:
          metadata: {creationTimestamp: now-6m}
          status: {containerStatuses: [{name: main, ready: false, restartCount: 0, state: {running: {startedAt: now-6m}}}]}
        Event shop/probe:
          involvedObject: {kind: Pod, namespace: shop, name: web-new-a}
          type: Warning
          reason: Unhealthy
          count: 9
          lastTimestamp: now-4m
        Pod shop/web-old-a:
          metadata: {labels: {pod-template-hash: old}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-old}]}
          spec: {nodeName: worker-2, containers: [{name: main, image: "web:0"}]}
          status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    - name: the old pod is the same
      objects:
        Pod shop/web-old-a:
          metadata: {labels: {pod-template-hash: old}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-old}]}
          spec: {nodeName: worker-2, containers: [{name: main, image: "web:1", args: [--port=eighty]}]}
          status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
