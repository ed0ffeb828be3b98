id: mco.wrong-os-image
title: A node booted another OS image than its machine config names
severity: error
confidence: proven
is: node-config

for: Node
logs:
  expected: {pattern: 'expected target osImageURL', namespace: openshift-machine-config-operator, pod: machine-config-daemon-*}
  unfinalized: {pattern: 'ostree-finalize-staged.*(Failed with result|error)', unit: '*'}
let:
  reason: mcoReason(object)
  daemon: mcoDaemon(object)
  # Before 4.6 the reason names only the config, and the image is in the log.
  lines: "matches(reason, r'validating against \\S+$') ? ifCollected(hits(expected, daemon)) : []"
when:
  - mcoDegraded(object)
  - contains(reason, 'expected target osImageURL') || size(lines) > 0
group: "'os image'"
affects: [poolOf(object), "ref('ClusterOperator', 'machine-config')"]
cite: [lines.take(1), reason, "hits(unfinalized, object).take(1)", "errors(daemon, '1h').take(2)"]
since: condition(poolOf(object), 'NodeDegraded')

summary: "{{ brief(siblings) }} came up on another operating system image than the machine config names."
explanation: >-
  A new OS is staged while the node runs, and made bootable by ostree-finalize-staged as it shuts down. If that step fails, for
  want of room in /boot for instance, or the node is reset or booted from the older entry, it comes up on the old OS with the new
  configuration. The daemon sees the difference and marks the node Degraded.
remedy: Find out why the staged deployment was lost and correct that. Then create the force file, so that the update runs again.
commands:
  - run: oc debug node/{{ name(object) }} -- chroot /host rpm-ostree status
    note: Show the booted and the staged deployment
  - run: oc debug node/{{ name(object) }} -- chroot /host journalctl -b -1 -u ostree-finalize-staged
    note: Read why the staged one was lost
  - run: oc debug node/{{ name(object) }} -- chroot /host touch /run/machine-config-daemon-force
    note: Make the daemon run the update again, once the cause is corrected
    destructive: true
warning: The force file drains and reboots the node.
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
references:
  - {title: Pools degrade with an unexpected on-disk state after an update, url: "https://access.redhat.com/solutions/5598401"}
  - {title: A node degrades over the osImageURL that it expects, url: "https://access.redhat.com/solutions/4951051"}
  - {title: Runbook for a failed OS update, url: "https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigDaemonPivotError.md"}
  - {title: Failures of ostree-finalize-staged, url: "https://github.com/openshift/machine-config-operator/pull/3404"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: >-
              unexpected on-disk state validating against rendered-worker-1a: expected target osImageURL "os@sha256:b", have "os@sha256:a"
  fires:
    - name: booted the old image
      says: [expected target osImageURL]
    - name: before 4.6 only the log names the image
      objects:
        Node worker-0:
          metadata:
            annotations: {machineconfiguration.openshift.io/reason: unexpected on-disk state validating against rendered-worker-1a}
        Pod openshift-machine-config-operator/machine-config-daemon-x: {spec: {nodeName: worker-0}}
      logs:
        openshift-machine-config-operator/machine-config-daemon-x/machine-config-daemon: "expected target osImageURL os@sha256:b"
      journals: {worker-0/ostree-finalize-staged: "ostree-finalize-staged.service: Failed with result 'timeout'."}
      says: [Failed with result]
  silent:
    - name: not rebooted yet
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/state: Working
    - name: degraded for another reason
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/reason: reboot command failed}}}
