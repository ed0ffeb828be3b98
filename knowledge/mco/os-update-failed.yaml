id: mco.os-update-failed
title: A node cannot update its operating system
severity: error
confidence: likely
is: node-config

for: Node
let:
  reason: mcoReason(object)
  daemon: mcoDaemon(object)
when:
  - mcoDegraded(object)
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
  - run: oc debug node/{{ name(object) }} -- chroot /host df -h /sysroot /boot
    note: Show the free space
  - run: oc debug node/{{ name(object) }} -- chroot /host journalctl -u rpm-ostreed -n 100
    note: Read rpm-ostreed's journal
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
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
    - name: degraded for another reason
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/reason: reboot command failed}}}
    - name: only the kernel arguments fail
      objects:
        Node worker-0:
          metadata: {annotations: {machineconfiguration.openshift.io/reason: "error running rpm-ostree kargs: exit status 1"}}
