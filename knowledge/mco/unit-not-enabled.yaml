id: mco.unit-not-enabled
title: A MachineConfig enables a systemd unit that cannot be enabled
severity: error
confidence: proven
is: configuration
supersedes: [mco.node-degraded]

for: Node
let:
  reason: mcoReason(object)
  unit: capture(reason, r'[\w@.-]+\.(?:service|socket|timer|mount|path|target)')
  configs: writtenMachineConfigs().filter(m, m.spec.config.systemd.units.exists(u, u.name == unit))
when:
  - mcoDegraded(object)
  - matches(reason, r'error (en|dis)abling unit')
group: first(unit, 'unit')
subjects: [configs, object]
affects: [poolOf(object), "ref('ClusterOperator', 'machine-config')"]
cite: [reason, "configs[0].spec.config.systemd.units.find(u, u.name == unit).name"]
since: condition(poolOf(object), 'NodeDegraded')

summary: >-
  systemd on {{ brief(siblings) }} refuses to enable or disable {{ first(unit, 'a unit') }}, as {{ first(configs[0], 'a MachineConfig') }} asks.
explanation: >-
  The daemon runs `systemctl enable` for every unit that a MachineConfig marks as enabled. That fails when the unit has no contents
  and the OS does not ship it, or when its file is not valid. The daemon rolls the change back and marks the node Degraded.
remedy: Give the unit valid contents, correct its name, or take it out of the MachineConfig.
commands:
  - run: oc edit {{ cli(configs[0]) }}
    note: Correct the unit, or take it out
warning: A changed MachineConfig reboots the pool's nodes in turn.
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
references:
  - {title: How the daemon enables units, url: "https://github.com/openshift/machine-config-operator/pull/2145"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: >-
              error enabling units: Failed to enable unit: Unit file autofs.service does not exist.
      MachineConfig 99-autofs:
        spec: {config: {systemd: {units: [{name: autofs.service, enabled: true}]}}}
  fires:
    - name: the OS has no such unit
      subject: MachineConfig 99-autofs
      says: [autofs.service]
  silent:
    - name: since corrected
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/state: Done
    - name: degraded for another reason
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/reason: reboot command failed}}}
