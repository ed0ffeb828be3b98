id: generic.node-not-ready
title: A node is not ready
severity: error
confidence: likely
is: node-down

for: Node
let:
  readiness: condition(object, 'Ready')
  isRebooting: annotation(object, 'machineconfiguration.openshift.io/state') in ['Working', 'Rebooting']
  masters: list('Node').filter(n, hasRole(n, 'master'))
  hasReadyWorker: list('Node').exists(n, !hasRole(n, 'master') && ready(n))
  isMaster: hasRole(object, 'master')
  address: internalAddress(object)
when:
  - readiness.status in ['False', 'Unknown']
adjust:
  - {when: "isRebooting && within(readiness, platform() in ['BareMetal', 'None'] ? '45m' : '15m')", severity: info}
  - {when: "within(object, '10m')", severity: info}
  - {when: "isMaster ? size(masters.filter(n, ready(n))) * 2 < size(masters) : !hasReadyWorker", severity: critical}
group: "[readiness.reason, template(readiness)]"
affects: ["isMaster || hasReadyWorker ? null : ref('MachineConfigPool', 'worker')"]
echoes:
  - >-
    node\.kubernetes\.io/{{ isMaster ? ['unreachable', 'not-ready'] : null }}
  # A pod that anti-affinity, and no taint, keeps off the control plane is meant to run there, and misses no worker.
  - 'node-role\..*node\.kubernetes\.io/(unreachable|not-ready)|node\.kubernetes\.io/(unreachable|not-ready).*node-role\.'
  - 'available: (\d+ (Insufficient|node\(s\) (had|were|didn.t (have|match (Pod|node))))[^,]*, )*[^,]*node\.kubernetes\.io/(unreachable|not-ready)'
  - awaiting \d+ nodes|Have \d+ available (DNS|node-resolver) pods|deploying node pods|Waiting for DaemonSet|Profiles to be applied|DNS default is degraded
  - unavailable nodes|daemonset \S+ is not ready
  - >-
    {{ isMaster ? ['master nodes not ready', 'available replica(s)', 'requested instances are unavailable'] : null }}
  - dial tcp {{ address }}:\d+
cite:
  - readiness
  - errors(object, '1h').take(2)
since: readiness

summary: >-
  {{ size(siblings) == 1 ? 'Node' : 'Nodes' }} {{ brief(siblings) }} {{ size(siblings) == 1 ? 'has' : 'have' }} not been
  ready{{ age(readiness) > 0 ? ' for ' + ago(readiness) : '' }}.
  {{ readiness.status == 'Unknown' ? 'The kubelet has stopped reporting, and the cluster cannot see why.' : 'The kubelet is alive and gives its reason below.' }}
explanation: >-
  Ready=Unknown means that the kubelet no longer reports: the host is off, hung or cut off from the API, or its
  certificate has expired. Ready=False comes from a live kubelet, whose message names the fault. Either way the node's
  pods are lost to their Services, and every operator with a DaemonSet degrades.
remedy: From the console or over SSH, check that the host is up and reaches the API, and read why the kubelet or CRI-O is unwell. If the host is off for good, delete its Machine or Node, so that its pods start elsewhere.
commands:
  - run: ssh core@{{ first(address, name(object)) }} 'systemctl status kubelet crio; sudo journalctl -b -u kubelet -n 200'
    note: Read the state of the kubelet and CRI-O on the host
verify:
  run: oc get nodes
  expect: Every node is Ready.
  within: 10m
references:
  - title: Runbook for KubeNodeNotReady
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeNodeNotReady.md

tests:
  base:
    objects:
      Node worker-0:
        status:
          conditions:
            - {type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: now-10m}
      Node worker-1:
        status: {conditions: [{type: Ready, status: "True"}]}
  fires:
    - {name: silent, says: [Kubelet stopped posting], severity: error}
    - name: the last worker
      severity: critical
      objects: {Node worker-1: null}
    - name: rebooting for an update
      severity: info
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}
    - name: no time is recorded
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: Unknown}]}}
      says: [has not been ready. The kubelet]
    - name: a node that is still joining
      objects:
        Node worker-0: {metadata: {creationTimestamp: now-5m}}
      severity: info
  silent:
    - name: all ready
      objects: {Node worker-0: null}
