id: mco.os-update-failed
title: A node cannot update its operating system
severity: error
confidence: likely
is: node-config

for: Node
let:
  reason: annotation(object, 'machineconfiguration.openshift.io/reason')
  daemon: pods(object).filter(p, startsWith(name(p), 'machine-config-daemon'))
when:
  - annotation(object, 'machineconfiguration.openshift.io/state') in ['Degraded', 'Unreconcilable']
  - contains(reason, ['failed to update OS', 'error running rpm-ostree', 'failed to run pivot'])
unless:
  - contains(reason, 'error running rpm-ostree kargs')
group: template(reason)
affects: [poolOf(object), "ref('ClusterOperator', 'machine-config')"]
cite: [reason, "errors(daemon, '1h').take(2)", "alerts('MCDPivotError').take(1)"]
since: condition(poolOf(object), 'NodeDegraded')

summary: >-
  rpm-ostree fails on {{ brief(siblings) }}, so the operating system stays as it is and the pool waits.
  {{ contains(lower(reason), ['no space left', 'min-free-space']) ? 'The disk is full.' : 'The end of the error gives the cause.' }}
explanation: >-
  The daemon hands each change of OS image, kernel or extensions to rpm-ostree. That fails when /sysroot or /boot is full, when
  rpm-ostreed is hung or in another transaction, or when the local repository is damaged. The daemon retries for as long as it runs.
remedy: Check the free space and rpm-ostreed's journal on the node, and correct what they show. The next retry then goes through.
commands:
  - oc debug node/{{ name(object) }} -- chroot /host df -h /sysroot /boot
  - oc debug node/{{ name(object) }} -- chroot /host journalctl -u rpm-ostreed -n 100
references:
  - {title: rpm-ostree times out on a busy node, url: "https://access.redhat.com/solutions/6972394", when: "reason.matches(r'(?i)time(d )?out')"}
  - {title: The bug in which rpm-ostreed stays in a transaction, url: "https://bugzilla.redhat.com/show_bug.cgi?id=1982389", when: "reason.matches(r'(?i)transaction in progress')"}
  - {title: Runbook for a failed OS update, url: "https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigDaemonPivotError.md"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: >-
              failed to update OS to os@sha256:b : error running rpm-ostree rebase: error: No space left on device
  fires:
    - name: a full disk
      says: [The disk is full]
  silent:
    - name: a retry went through
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/state: Done
