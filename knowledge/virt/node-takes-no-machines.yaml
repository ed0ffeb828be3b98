id: virt.node-takes-no-machines
title: A node takes no virtual machines, because its virt-handler is not ready
severity: warning
confidence: possible
is: workload-short
causes: [pod-unschedulable]

for: Pod
let:
  node: nodeOf(object)
  waiting: >-
    list('Pod').filter(p, p.status.phase == 'Pending' && label(p, 'kubevirt.io') == 'virt-launcher'
    && condition(p, 'PodScheduled').contains("didn't match Pod's node affinity/selector"))
    .filter(p, p.spec.nodeSelector.all(key, key == 'kubevirt.io/schedulable' || label(node, key) == p.spec.nodeSelector[key]))
when:
  - name(object).startsWith('virt-handler-') && !ready(object)
  - label(node, 'kubevirt.io/schedulable') == 'false' && ready(node) && !node.spec.unschedulable
  - "!within(condition(object, 'Ready'), '10m')"
subjects: [workload(object), object]
affects: ["first(waiting, [])"]
cite: ["label(node, 'kubevirt.io/schedulable')", "condition(object, 'Ready')"]

summary: "No virtual machine can start on or move to {{ brief(siblings.map(p, p.spec.nodeName)) }}, because virt-handler is not ready there."
explanation: >-
  virt-handler sends a heartbeat for its node. When that stops, the node is labelled kubevirt.io/schedulable=false, which
  every launcher pod avoids. Guests that run there go on, but cannot be stopped or migrated.
remedy: Repair the virt-handler pod. It sets the label back by itself.
commands:
  - run: oc describe {{ cli(object) }}
    note: See why virt-handler is not ready
verify:
  run: oc get {{ cli(node) }} -L kubevirt.io/schedulable
  expect: SCHEDULABLE is true.
  within: 5m
references:
  - title: Runbook for VirtualMachineStuckInUnhealthyState
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/VirtualMachineStuckInUnhealthyState.md

tests:
  base:
    objects:
      Node worker-1: {metadata: {labels: {kubevirt.io/schedulable: "false"}}, status: {conditions: [{type: Ready, status: "True"}]}}
      Pod openshift-cnv/virt-handler-x:
        spec: {nodeName: worker-1}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: now-2h}]}
  fires:
    - name: the heartbeat has stopped
      says: [move to worker-1]
  silent:
    - name: the pod is being replaced
      objects:
        Pod openshift-cnv/virt-handler-x: {status: {conditions: [{type: Ready, status: "False", lastTransitionTime: now-2m}]}}
    - name: another pod is not ready
      objects:
        Pod openshift-cnv/virt-handler-x: null
        Pod openshift-cnv/bridge-marker-x:
          spec: {nodeName: worker-1}
          status: {conditions: [{type: Ready, status: "False", lastTransitionTime: now-2h}]}
    - name: the node is cordoned anyway
      objects:
        Node worker-1: {spec: {unschedulable: true}}
