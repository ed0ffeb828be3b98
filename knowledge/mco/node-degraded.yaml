id: mco.node-degraded
title: A node cannot apply its machine config
severity: error
confidence: likely
tags: [generic]
is: node-config

# The node's error is relayed by its pool and sometimes by the operator, and a bundle may hold any of the three.
for: [Node, MachineConfigPool, ClusterOperator]
each: >-
  object.kind == 'Node' ? (mcoDegraded(object) ? [name(object)] : [])
  : captureAll(object.status.conditions.filter(c, c.status == 'True' && endsWith(c.type, 'Degraded')), r'Node (\S+) is reporting: ')
logs:
  marked: {pattern: 'Marking (Degraded|Unreconcilable) due to: ', namespace: openshift-machine-config-operator, pod: machine-config-daemon-*}
let:
  node: ref('Node', item)
  state: mcoState(node)
  relayed: object.status.conditions.filter(c, contains(c, 'Node ' + item + ' is reporting'))
  daemon: mcoDaemon(node)
  error: >-
    first(mcoReason(node), capture(relayed, 'Node ' + item + r' is reporting: \\*"(.*?)\\*"(?:, Node |"|$)'),
    hits(marked, daemon)[0].text, 'no reason is recorded')
when:
  - object.kind == 'Node' || state == null
group: template(error)
subjects: [node]
affects: [object, poolOf(node), "ref('ClusterOperator', 'machine-config')"]
# A drained control-plane node leaves each API server Deployment a pod short.
echoes:
  - "{{ hasRole(node, 'master') && node.spec.unschedulable == true ? ['requested instances are unavailable', 'were unschedulable'] : null }}"
cite:
  - mcoReason(node)
  - relayed.take(1)
  - hits(marked, daemon).take(1)
  - errors(daemon, '1h').take(2)
  - state
since: first(condition(poolOf(node), 'NodeDegraded'), relayed[0])

summary: "{{ node }} cannot apply its machine config, which holds up its pool. Its daemon reports: {{ error }}"
explanation: >-
  The machine config daemon on each node writes files, units and the operating system from the pool's rendered config. When a
  step fails it marks the node Degraded and tries again. The node counts as unavailable meanwhile, so the pool stops rolling
  out, and in time the machine-config operator and the cluster version report the same fault.
remedy: Read the daemon's log on that node, and remove the cause of its error. The daemon then goes on by itself.
commands:
  - run: oc get pods -n openshift-machine-config-operator -l k8s-app=machine-config-daemon --field-selector spec.nodeName={{ item }}
    when: size(daemon) == 0
    note: Find the node's daemon
  - run: oc logs {{ cli(daemon[0]) }} -c machine-config-daemon
    note: Read the daemon's log
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
references:
  - {title: A pool stays degraded after a change, url: "https://access.redhat.com/solutions/5244121"}
  - {title: How a node's error reaches its pool, url: "https://github.com/openshift/machine-config-operator/pull/597"}

tests:
  fires:
    - name: an error that no other rule knows
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/state: Degraded
              machineconfiguration.openshift.io/reason: >-
                error running chcon -R -t var_run_t /run/mco-machine-os-content: exit status 1
      says: [error running chcon]
    - name: only the pool was collected
      partial: true
      objects:
        MachineConfigPool worker:
          status: {conditions: [{type: NodeDegraded, status: "True", message: 'Node worker-3 is reporting: "disk is on fire"'}]}
      subject: Node worker-3
      says: ["reports: disk is on fire"]
    - name: only the operator was collected
      partial: true
      objects:
        ClusterOperator machine-config:
          status:
            conditions:
              - {type: Degraded, status: "True", message: 'nodes fail with "1 nodes": "Node master-1 is reporting: \"disk is on fire\"", retrying'}
      subject: Node master-1
      says: ["reports: disk is on fire"]
    - name: only the daemon's log has the reason
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/state: Degraded}}}
        Pod openshift-machine-config-operator/machine-config-daemon-x: {spec: {nodeName: worker-0}}
      logs:
        openshift-machine-config-operator/machine-config-daemon-x/machine-config-daemon: "Marking Degraded due to: chcon failed"
      says: ["reports: Marking Degraded due to: chcon failed"]
  silent:
    - name: the node has recovered, and its pool has not noticed yet
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/state: Done
        MachineConfigPool worker:
          status: {conditions: [{type: NodeDegraded, status: "True", message: 'Node worker-0 is reporting: "disk is on fire"'}]}
