id: workload.probe-mismatch
title: A probe asks for something that its container does not serve
severity: error
confidence: likely
tags: [generic]
is: configuration
supersedes: [generic.crash-loop, generic.pod-unready, workload.differs]

for: Pod
let:
  why: whyProbeFails(object)
  isKilled: containers(object).exists(c, c.restartCount > 0)
when:
  - isSample(object)
  - why.kind in ['port', 'scheme', 'protocol', 'path', 'command'] && why.isLasting
adjust:
  - {when: inGrace(object), severity: info}
  - {when: why.isProven, confidence: proven}
subjects: [workload(object), object]
cite: [why.reports, why.wanted, why.offered]

summary: "{{ workload(object) }} {{ isKilled ? 'keeps being restarted' : 'is not ready' }}, because {{ why.reason }}."
explanation: >-
  The kubelet judges a container only by its probes. One that asks the wrong port, path or protocol fails however well the
  program runs. A failed readiness probe takes the pod out of its Services, and a failed liveness or startup probe restarts it.
remedy: "{{ why.change }}"
commands:
  - run: oc describe {{ cli(object) }}
    note: See its settings and latest events
  - run: oc patch {{ cli(why.patch.target) }} --type json -p {{ why.patch.json }}
    note: Correct the probe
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
      Deployment shop/web:
        spec: {template: {spec: {containers: [{name: main, readinessProbe: {httpGet: {port: 8081, path: /up}}}]}}}
      Pod shop/web-new-a:
        metadata:
          creationTimestamp: now-2m
          labels: {pod-template-hash: new}
          ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-new}]
        spec: {nodeName: worker-1, containers: [{name: main, ports: [{containerPort: 8080}], readinessProbe: {httpGet: {port: 8081, path: /up}}}]}
        status: {phase: Running, containerStatuses: [{name: main, ready: false, restartCount: 0, state: {running: {startedAt: now-110s}}}]}
      Event shop/e:
        involvedObject: {kind: Pod, namespace: shop, name: web-new-a}
        type: Warning
        reason: Unhealthy
        count: 9
        lastTimestamp: now-10s
        message: 'Readiness probe failed: Get "http://10.0.0.9:8081/up": dial tcp 10.0.0.9:8081: connect: connection refused'
  fires:
    - name: an undeclared port
      says: ["asks port 8081, while the container declares 8080", /readinessProbe/httpGet/port]
      confidence: likely
    - name: the revision before asked another
      objects:
        Pod shop/web-old-a:
          metadata: {labels: {pod-template-hash: old}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-old}]}
          spec: {nodeName: worker-1, containers: [{name: main, readinessProbe: {httpGet: {port: 8080, path: /up}}}]}
          status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      says: [the revision before asked 8080]
      confidence: proven
    - name: TLS to a plain port
      objects:
        Pod shop/web-new-a: {spec: {containers: [{name: main, readinessProbe: {httpGet: {port: 8080, scheme: HTTPS}}}]}}
        Event shop/e: {message: 'Readiness probe failed: Get "https://10.0.0.9:8080/": http: server gave HTTP response to HTTPS client'}
      says: ["uses HTTPS, and port 8080 answers without it"]
    - name: HTTP to a gRPC server
      objects:
        Event shop/e: {message: 'Readiness probe failed: net/http: HTTP/1.x transport connection broken: malformed HTTP response "\x00\x00\x06\x04"'}
      says: [answers in another protocol, tcpSocket]
    - name: a path that is not served
      objects:
        Event shop/e: {message: "Readiness probe failed: HTTP probe failed with statuscode: 404"}
      says: ["asks for /up, which the server answers with 404"]
    - name: the pod is not a minute old
      objects:
        Pod shop/web-new-a: {metadata: {creationTimestamp: now-40s}}
      severity: info
  silent:
    - name: the server answers there, and says that it is not ready
      objects:
        Event shop/e: {message: "Readiness probe failed: HTTP probe failed with statuscode: 503"}
    - name: it has only just started
      objects:
        Pod shop/web-new-a: {status: {containerStatuses: [{name: main, ready: false, restartCount: 0, state: {running: {startedAt: now-20s}}}]}}
    - name: the same probe passes in another pod
      objects:
        Pod shop/web-old-a:
          metadata: {labels: {pod-template-hash: old}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-old}]}
          spec: {nodeName: worker-1, containers: [{name: main, readinessProbe: {httpGet: {port: 8081, path: /up}}}]}
          status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
