id: mco.reboot-failed
title: A node did not reboot when its daemon asked
severity: error
confidence: proven
is: node-config

for: Node
let:
  reason: mcoReason(object)
when:
  - mcoDegraded(object)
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
  - run: oc adm node-logs {{ name(object) }} --tail 200
    note: Read why the reboot failed
  - run: oc get pods -n openshift-etcd -l app=etcd
    when: hasRole(object, 'master')
    note: Go on only if etcd is ready on the other control-plane nodes
  - run: oc debug node/{{ name(object) }} -- chroot /host systemctl reboot
    note: Reboot the node
    destructive: true
warning: A reboot stops whatever still runs on the node.
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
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
    - name: degraded for another reason
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/reason: failed to drain node}}}
