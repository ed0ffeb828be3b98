id: node.cordoned
title: A node is cordoned and nothing is working on it
severity: info
confidence: likely
is: pod-unschedulable

for: Node
let:
  taint: object.spec.taints.find(t, t.key == 'node.kubernetes.io/unschedulable')
  waiting: >-
    list('Pod').filter(p, p.status.phase == 'Pending' && p.spec.nodeName == null && olderThan(p, '10m')
    && condition(p, 'PodScheduled').contains('were unschedulable') && !condition(p, 'PodScheduled').contains('unbound'))
    .filter(p, whyNotPlaced(p).kind == 'cordon' && object in whyNotPlaced(p).others)
  shortfalls: >-
    hasRole(object, 'master') ? operatorComplaints().filter(c, c.contains('requested instances are unavailable')) : []
when:
  - object.spec.unschedulable == true && ready(object)
  - "!(annotation(object, 'machineconfiguration.openshift.io/state') in ['Working', 'Rebooting', 'Degraded', 'Unreconcilable'])"
  - "!annotation(object, 'machineconfiguration.openshift.io/desiredDrain').startsWith('drain')"
  - "!within(taint.timeAdded, '15m')"
unless:
  - list('Machine').exists(m, m.status.nodeRef.name == name(object) && m.metadata.deletionTimestamp != null)
adjust:
  - {when: size(shortfalls) > 0 || size(waiting) > 0, severity: warning}
group: "'cordoned'"
affects: [waiting]
echoes: ["{{ size(shortfalls) > 0 ? 'requested instances are unavailable' : null }}"]
cite: [object.spec.unschedulable, taint.timeAdded, "condition(waiting[0], 'PodScheduled')"]

summary: >-
  Scheduling is disabled on {{ brief(siblings) }}, though no update or deletion is under way there.
  {{ first(waiting, null) == null ? '' : 'It keeps ' + plural(waiting, 'pod') + ' waiting.' }}
explanation: >-
  A cordon stays until someone lifts it. The node takes no new pods, and it counts against its pool's maxUnavailable, so
  the next update of that pool may never start.
remedy: If the maintenance is over, uncordon the node.
commands:
  - run: oc adm uncordon {{ siblings.map(n, name(n)) }}
    note: Let pods run there again, only if the maintenance is over
verify:
  run: oc get nodes
  expect: No node shows SchedulingDisabled.
  within: 1m
references:
  - {title: Manual node administration, url: "https://kubernetes.io/docs/concepts/nodes/node/#manual-node-administration"}

tests:
  base:
    objects:
      Node worker-0: {spec: {unschedulable: true}, status: {conditions: [{type: Ready, status: "True"}]}}
  fires:
    - name: forgotten
      severity: info
    - name: a pod waits for it
      objects:
        Pod shop/api: {status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: "0/1 nodes are available: 1 node(s) were unschedulable."}]}}
      severity: warning
    - name: an API server is a pod short for it
      objects:
        Node worker-0: {metadata: {labels: {node-role.kubernetes.io/master: ""}}}
        ClusterOperator openshift-apiserver:
          status: {conditions: [{type: Degraded, status: "True", message: 1 of 3 requested instances are unavailable}]}
      severity: warning
  silent:
    - name: being updated
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}
    - name: it has been uncordoned
      objects:
        Node worker-0: {spec: {unschedulable: false}}
    - name: the machine config operator has asked for the drain
      objects:
        Node worker-0:
          metadata: {annotations: {machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-2}}
    - name: cordoned five minutes ago
      objects:
        Node worker-0:
          spec: {taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: now-5m}]}
    - name: its Machine is being deleted
      objects:
        Machine openshift-machine-api/worker-0:
          metadata: {deletionTimestamp: now-20m}
          status: {nodeRef: {name: worker-0}}
