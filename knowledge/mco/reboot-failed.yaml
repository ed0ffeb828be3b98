id: mco.reboot-failed
title: A node did not reboot when its daemon asked
severity: error
confidence: proven
is: node-config

for: Node
let:
  reason: annotation(object, 'machineconfiguration.openshift.io/reason')
when:
  - annotation(object, 'machineconfiguration.openshift.io/state') in ['Degraded', 'Unreconcilable']
  - contains(reason, ['reboot command failed', 'failed to reboot'])
affects: [poolOf(object), "ref('ClusterOperator', 'machine-config')"]
cite: [reason, "alerts('MCDRebootError').take(1)"]
since: condition(poolOf(object), 'NodeDegraded')

summary: "{{ object }} has its new config on disk, but the reboot that should activate it failed."
explanation: >-
  The daemon reboots a node by starting a transient systemd unit. When systemd or D-Bus does not answer, the node runs on with the
  old config in memory, and stays cordoned.
remedy: Read the node's journal for the cause, then reboot it, from its console if systemd does not answer.
commands:
  - oc adm node-logs {{ name(object) }} --tail 200
  - oc debug node/{{ name(object) }} -- chroot /host systemctl reboot
warning: A reboot stops whatever still runs on the node.
references:
  - {title: Runbook for a failed reboot, url: "https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigDaemonRebootError.md"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: >-
              reboot command failed, something is seriously wrong
  fires:
    - name: the command failed
      says: [reboot command failed]
  silent:
    - name: rebooted since
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/state: Done
