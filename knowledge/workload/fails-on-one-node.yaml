id: workload.fails-on-one-node
title: Several workloads fail on one node, and nowhere else
severity: error
confidence: possible
tags: [generic]
is: node-strained
causes: [pod-crashing, pod-unready, image-pull]

for: Node
let:
  why: whatFailsOnlyOn(object)
  agent: "why.kind == 'agent' ? why.others[0] : null"
when:
  - why != null
adjust:
  - {when: agent != null, confidence: likely}
subjects: [object, agent]
affects: [why.others]
cite: ["ifCollected(lastWords(agent))", why.reports.take(2), "ifCollected(errors(object, '15m')).take(1)", why.wanted.take(1), why.offered.take(1)]

summary: "{{ object }} reports Ready, but {{ why.reason }}."
explanation: >-
  The same pods run on other nodes, so their images and settings are not at fault. A node stays Ready while its kubelet and runtime
  answer, even if its network, its disk or one of its plugins does not work.
remedy: "{{ why.change }} Cordon it meanwhile, so that no more pods land there."
commands:
  - run: oc get pods -A -o wide --field-selector spec.nodeName={{ name(object) }}
    note: List the pods of the node
  - {run: "oc adm cordon {{ name(object) }}", note: Keep new pods off the node}
verify:
  run: oc get pods -A -o wide --field-selector spec.nodeName={{ name(object) }}
  expect: The pods of the node are ready.
  within: 10m
collect:
  - oc adm node-logs {{ name(object) }} -u kubelet -u crio
references:
  - title: Investigating pod issues
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#investigating-pod-issues"

tests:
  base:
    objects:
      Node a: {status: {conditions: [{type: Ready, status: "True"}]}}
      Node b: {status: {conditions: [{type: Ready, status: "True"}]}}
      DaemonSet shop/logs: {}
      Pod shop/logs-a:
        metadata: {ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: logs}]}
        spec: {nodeName: a}
        status: {phase: Running, containerStatuses: [{name: main, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}}]}
      Pod shop/logs-b:
        metadata: {ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: logs}]}
        spec: {nodeName: b}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      DaemonSet shop/cache: {}
      Pod shop/cache-a:
        metadata: {ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: cache}]}
        spec: {nodeName: a}
        status: {phase: Running, containerStatuses: [{name: main, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}}]}
      Pod shop/cache-b:
        metadata: {ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: cache}]}
        spec: {nodeName: b}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  fires:
    - name: three workloads
      objects:
        DaemonSet shop/mesh: {}
        Pod shop/mesh-a:
          metadata: {ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: mesh}]}
          spec: {nodeName: a}
          status: {phase: Running, containerStatuses: [{name: main, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}}]}
        Pod shop/mesh-b:
          metadata: {ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: mesh}]}
          spec: {nodeName: b}
          status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      says: ["cache, logs and mesh fail there"]
      confidence: possible
    - name: its network plugin fails too
      objects:
        Pod kube-system/calico-node-a:
          metadata: {ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: calico-node}]}
          spec: {nodeName: a, hostNetwork: true}
          status: {phase: Running, containerStatuses: [{name: main, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}}]}
      says: ["Its network plugin, pod calico-node-a"]
      confidence: likely
  silent:
    - name: two faults that share a node
