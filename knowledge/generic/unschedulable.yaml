id: generic.unschedulable
title: No node can take a pod
severity: error
confidence: likely
is: pod-unschedulable

for: Pod
let:
  scheduled: condition(object, 'PodScheduled')
  others: replicas(workload(object)).ready
when:
  - object.status.phase == 'Pending'
  - scheduled.status == 'False' && scheduled.reason != 'SchedulingGated'
  - object.metadata.deletionTimestamp == null
adjust:
  - {when: "within(object, '10m') && within(scheduled, '10m') && (others > 0 || within(object, '3m'))", severity: info}
  - {when: "others > 0 && updating() && scheduled.contains('were unschedulable') && within(scheduled, '45m')", severity: info}
  - {when: others > 0, severity: warning}
subjects: [workload(object), object]
cite: [scheduled, object.spec.nodeSelector]

summary: >-
  {{ workload(object) == object ? '' : plural(siblings, 'pod') + ' of ' }}{{ workload(object) }} {{ size(siblings) == 1 ? 'has' : 'have' }}
  waited{{ age(scheduled) > 0 ? ' ' + ago(scheduled) : '' }} for a node.
explanation: >-
  The scheduler gives a clause for each group of nodes that it ruled out. The one that matters covers the nodes that
  the pod was meant for. The control-plane taint is in most such messages and explains nothing.
remedy: Satisfy the clause that covers the intended nodes, by lowering requests, correcting selectors and tolerations, or adding nodes.
commands:
  - oc describe {{ cli(object) }}
references:
  - title: Taints and tolerations
    url: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/

tests:
  base:
    objects:
      Pod openshift-ingress/router-x:
        status:
          phase: Pending
          conditions:
            - {type: PodScheduled, status: "False", reason: Unschedulable, lastTransitionTime: now-2h, message: "0/6 nodes are available: 6 Insufficient cpu."}
  fires:
    - {name: waiting for hours, says: [Insufficient cpu, router-x has waited 2h], severity: error}
    - name: a new pod in a rollout is only a note
      severity: info
      objects:
        Pod openshift-ingress/router-x:
          metadata: {creationTimestamp: now-1m}
          status: {conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, lastTransitionTime: now-1m}]}
  silent:
    - name: held back on purpose
      objects:
        Pod openshift-ingress/router-x:
          status: {conditions: [{type: PodScheduled, status: "False", reason: SchedulingGated}]}
