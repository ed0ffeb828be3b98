id: node.not-ready-per-operators
title: Operators report a control-plane node that is not ready
severity: error
confidence: likely
is: node-down

for: ClusterOperator
each: >-
  captureAll(failing(object).filter(c, c.contains('nodes not ready')),
  r'node "(?<node>[^"]+)" not ready since (?<since>\S+ \S+) \S+ \S+ because (?<why>\w+ \([^\n]*?\))(?:, node|\n|$)')
let:
  node: ref('Node', item.node)
  reported: failing(object).find(c, c.contains('node "' + item.node + '" not ready'))
when:
  # A Node that was collected speaks for itself.
  - node.metadata == null
adjust:
  - {when: "updating() && within(replace(item.since, ' ', 'T') + 'Z', '15m')", severity: info}
subjects: [node]
affects: [object]
echoes:
  - '\b{{ item.node }}\b'
  - '1 of \d+ requested instances are unavailable|Missing \d+ available replica'
  - 'DaemonSet "[^"]+" (is not available|rollout is not making progress)|required (MachineConfigPool|pool) master is not ready|syncRequiredMachineConfigPools'
  - awaiting \d+ nodes|Have \d+ available (DNS|node-resolver) pods|deploying node pods|Waiting for DaemonSet|Profiles to be applied|DNS default is degraded
cite: [reported]
since: replace(item.since, ' ', 'T') + 'Z'

summary: >-
  Control-plane node {{ item.node }} has not been ready since {{ item.since }} UTC, according to the
  {{ brief(siblings) }} {{ size(siblings) == 1 ? 'operator' : 'operators' }}. The reason given is {{ item.why }}.
  {{ size(ifCollected(list('Node'))) > 0 ? 'It is not among the nodes that were collected, so check that it still exists.' : '' }}
explanation: >-
  The operators of etcd, the API server, the controller manager and the scheduler each run a pod on every control-plane
  node, and each turns degraded when one node is not ready. Their messages carry the node's own reason, even when the Node
  was not collected.
remedy: Repair the node, and the operators recover by themselves. Start with its conditions and its kubelet's journal.
commands:
  - run: oc describe node/{{ item.node }}
    note: Read the node's conditions
  - run: oc get pods -A -o wide --field-selector spec.nodeName={{ item.node }}
    note: List the pods on it
verify:
  run: oc get {{ cli(node) }}
  expect: The node is Ready.
  within: 10m
collect:
  - run: oc adm inspect node/{{ item.node }}
    note: The node itself was not gathered, and its conditions show why it is not ready
  - run: oc adm node-logs {{ item.node }} -u kubelet -u crio
    note: The journals show what the kubelet waits for
references:
  - {title: Runbook for KubeNodeNotReady, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeNodeNotReady.md"}

tests:
  base:
    objects:
      ClusterOperator kube-scheduler:
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: >-
                NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since 2025-06-01 09:00:00 +0000 UTC
                because NodeStatusUnknown (Kubelet stopped posting node status.)
  fires:
    - name: only operators were collected
      partial: true
      subject: Node master-1
      says: [Kubelet stopped posting, according to the kube-scheduler operator]
    - name: other nodes were collected
      objects:
        Node master-0: {}
      says: [check that it still exists]
    - name: it is rebooting for an update
      objects:
        ClusterOperator kube-scheduler:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: >-
                  NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since 2025-06-01 11:55:00 +0000
                  UTC because NodeStatusUnknown (Kubelet stopped posting node status.)
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      partial: true
      severity: info
  silent:
    - name: the Node was collected
      objects:
        Node master-1: {}
