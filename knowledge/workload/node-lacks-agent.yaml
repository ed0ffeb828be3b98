id: workload.node-lacks-agent
title: A node lacks the kube-proxy or network plugin that other nodes have
severity: error
confidence: likely
tags: [generic]
is: network
supersedes: [workload.fails-on-one-node]

for: Node
let:
  why: whatNodeLacks(object)
  agent: "why.kind == 'down' ? why.others[0] : null"
when:
  - why != null
subjects: [object, why.others]
affects: ["pods(object).filter(p, !ready(p) && p != agent && !p.spec.hostNetwork)"]
cite: ["ifCollected(lastWords(agent))", why.wanted, why.offered]

summary: "{{ object }} reports Ready, but {{ why.reason }}."
explanation: >-
  Each node's own agents turn Services into forwarding rules and give pods their network. Without them the old rules stay, so
  calls from that node go to pods that no longer exist, and new pods get no network. The kubelet does not notice.
remedy: "{{ why.change }}"
commands:
  - run: oc get pods -A -o wide --field-selector spec.nodeName={{ name(object) }}
    note: List the pods of the node
  - run: oc describe {{ cli(why.others[0]) }}
    note: See its settings and latest events
verify:
  run: oc get pods -A -o wide --field-selector spec.nodeName={{ name(object) }}
  expect: The pods of the node are ready.
  within: 10m
references:
  - title: Investigating pod issues
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#investigating-pod-issues"

tests:
  base:
    objects:
      Node a: {status: {conditions: [{type: Ready, status: "True"}]}}
      Node b: {status: {conditions: [{type: Ready, status: "True"}]}}
      Pod kube-system/kube-proxy-b:
        metadata: {ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kube-proxy}]}
        spec: {nodeName: b, hostNetwork: true}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      Pod shop/web: {spec: {nodeName: a}}
  fires:
    - name: no pod there
      says: ["it has no kube-proxy pod, while b has one"]
    - name: its pod keeps exiting
      objects:
        Pod kube-system/kube-proxy-a:
          metadata: {ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kube-proxy}]}
          spec: {nodeName: a, hostNetwork: true}
          status: {phase: Running, containerStatuses: [{name: main, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}}]}
      says: ["pod kube-proxy-a, is not ready"]
  silent:
    - name: both have one
      objects:
        Pod kube-system/kube-proxy-a:
          metadata: {ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kube-proxy}]}
          spec: {nodeName: a, hostNetwork: true}
          status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    - name: a Windows node
      objects:
        Node a: {metadata: {labels: {kubernetes.io/os: windows}}}
    - name: it has just joined
      objects:
        Node a: {metadata: {creationTimestamp: now-1m}}
