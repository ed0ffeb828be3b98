id: mco.drain-waits-for-pod
title: A pod that does not terminate keeps a node from draining
severity: error
confidence: likely
is: drain-blocked
supersedes: [mco.drain-failing]

for: Node
logs:
  waiting:
    pattern: 'error when waiting for pod \\?"(?<pod>[^"\\]+)\\?" (in namespace \\?"(?<project>[^"\\]+)\\?" to terminate|terminating)'
    namespace: openshift-machine-config-operator
let:
  reason: mcoReason(object)
  lingering: ifCollected(pods(object).filter(p, olderThan(p.metadata.deletionTimestamp, '15m')))
  lines: >-
    ifCollected(hits(waiting).filter(l, within(l, '30m') && (contains(l, name(object)) || l.writer.spec.nodeName == name(object)
    || lingering.exists(p, name(p) == l.pod))))
  held: distinct(lingering + lines.filter(l, l.project != null).map(l, ref('Pod', l.project, l.pod)))
when:
  - object.spec.unschedulable == true
  - contains(reason, 'failed to drain') || (mcoState(object) == 'Working' && size(lingering) > 0)
  - size(lines) > 0 || (contains(reason, 'failed to drain') && size(lingering) > 0)
subjects: [held]
affects: [object, poolOf(object), "ref('ClusterOperator', 'machine-config')"]
cite: [lines.take(1), "lingering[0].metadata.deletionTimestamp", "lingering[0].metadata.finalizers", "warnings(lingering, '1h').take(1)", reason]

summary: "{{ first(held[0], lines[0].pod) }} was evicted but does not go away, so {{ object }} cannot finish draining."
explanation: >-
  A drain ends only when every evicted pod is gone. A pod lingers while it has a finalizer that nobody removes, a very long grace
  period, a volume that does not unmount or a process that cannot be killed.
remedy: See what holds the pod and release that. Delete it by force only once its containers are known to have stopped.
commands:
  - run: oc describe {{ cli(held[0]) }}
    note: See which finalizer or volume holds the pod
warning: A pod that is deleted by force may still be writing to its volume when its replacement starts.
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
references:
  - {title: Runbook for a failed drain, url: "https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: >-
              failed to drain node: worker-0 after 1 hour
        spec: {unschedulable: true}
      Pod shop/db-0:
        metadata: {deletionTimestamp: now-2h, finalizers: [example.com/backup]}
        spec: {nodeName: worker-0}
  fires:
    - name: a finalizer holds the pod
      subject: Pod shop/db-0
      says: [does not go away]
    - name: only the log names the pod
      objects:
        Pod shop/db-0: null
      logs:
        openshift-machine-config-operator/machine-config-controller-x/machine-config-controller: |
          node worker-0: error when waiting for pod "db-0" in namespace "shop" to terminate
      subject: Pod shop/db-0
  silent:
    - name: the pod is within its grace period
      objects:
        Pod shop/db-0: {metadata: {deletionTimestamp: now-1m}}
    - name: the node takes pods again
      objects:
        Node worker-0: {spec: {unschedulable: false}}
    - name: cordoned by hand, with no drain
      objects:
        Node worker-0:
          metadata: {annotations: {machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: none}}
      logs:
        openshift-machine-config-operator/machine-config-controller-x/machine-config-controller: |
          node worker-0: error when waiting for pod "db-0" in namespace "shop" to terminate
