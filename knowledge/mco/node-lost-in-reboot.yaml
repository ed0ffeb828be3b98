id: mco.node-lost-in-reboot
title: A node did not come back from its reboot into a new config
severity: error
confidence: likely
tags: [generic]
is: node-down
supersedes: [generic.node-not-ready]

for: Node
let:
  readiness: condition(object, 'Ready')
  desired: mcoDesiredConfig(object)
  current: mcoCurrentConfig(object)
  pool: poolOf(object)
  added: >-
    pool.spec.configuration.source.filter(s, size(pool.status.configuration.source) > 0 && !pool.status.configuration.source.exists(old, old.name == s.name))
    .map(s, ref('MachineConfig', s.name))
when:
  - mcoState(object) in ['Working', 'Rebooting']
  - desired != current && readiness.status == 'Unknown'
  # A large server can take this long to boot.
  - olderThan(readiness, '30m')
subjects: [object, added, "added.flatMap(m, owners(m))"]
affects: [pool, "ref('ClusterOperator', 'machine-config')"]
cite: [readiness, desired, "mcoState(object)"]
since: readiness

summary: >-
  {{ object }} went silent {{ ago(readiness) }} ago while it was moving to {{ desired }}, and its pool waits for it.
  {{ size(added) > 0 ? 'New in that config: ' + brief(added) + '.' : '' }}
explanation: >-
  The daemon writes the new config and reboots. If the node then does not boot, loses its address or cannot start its kubelet, nothing on it
  can report that or roll back. The cause is usually in what changed: kernel arguments, network files, kubelet or CRI-O settings, or the new
  OS on this hardware. The pool stops, which protects the other nodes.
remedy: >-
  Look at the node's console, or log in with SSH and read the journal of the kubelet and CRI-O. Correct the config before you repair or replace the
  node, or the next one fails alike.
commands:
  - run: ssh core@{{ name(object) }} sudo journalctl -b -u kubelet -u crio -n 100
    note: Read the journal of the kubelet and CRI-O
  - run: oc get machineconfig {{ desired }} -o yaml
    note: Show the config that the node was moving to
verify:
  run: oc get {{ cli(object) }}
  expect: The node is Ready, and its pool goes on.
  within: 20m
references:
  - {title: A node is not ready after an update or a restart, url: "https://access.redhat.com/solutions/5808731"}
  - {title: How a node's OS is updated, url: "https://github.com/openshift/machine-config-operator/blob/master/docs/OSUpgrades.md"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Working
            machineconfiguration.openshift.io/currentConfig: rendered-worker-1a
            machineconfiguration.openshift.io/desiredConfig: rendered-worker-2b
        status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: now-3h}]}
  fires:
    - {name: gone for hours, says: [rendered-worker-2b]}
  silent:
    - name: rebooting now
      objects: {Node worker-0: {status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: now-6m}]}}}
    - name: lost after its update was done
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/state: Done}}}
    - name: up again, but not ready
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: "False", lastTransitionTime: now-3h}]}}
