id: mco.config-drift
title: A file on a node differs from its machine config
severity: error
confidence: proven
is: node-config

for: Node
logs:
  mismatch:
    pattern: '(content mismatch for file|mode mismatch for file:|could not stat file:?) \\?"?(?<path>/[^\s":\\]+)'
    namespace: openshift-machine-config-operator
    pod: machine-config-daemon-*
let:
  reason: mcoReason(object)
  daemon: mcoDaemon(object)
  lines: ifCollected(hits(mismatch, daemon))
  named: capture(reason, r'(?:content mismatch for file|mode mismatch for file:|could not stat file:?) \\?"?(/[^\s":\\]+)')
  # Before 4.6 the reason names only the config, and the file is in the log.
  path: "first(named, matches(reason, r'validating against \\S+$') ? lines[0].path : null)"
when:
  - mcoDegraded(object)
  - path != null
group: path
subjects: [object]
affects: [poolOf(object), "ref('ClusterOperator', 'machine-config')"]
cite: ["named == null ? lines.take(1) : null", reason, lines.take(1), "condition(poolOf(object), 'NodeDegraded')"]
since: condition(poolOf(object), 'NodeDegraded')

summary: >-
  {{ path }} on {{ brief(siblings) }} is not as the machine config has it, so the daemon refuses to go on.
explanation: >-
  The daemon checks every file and unit that it manages against the rendered config: at start, before an update and, from 4.10,
  whenever one is written. An edit by hand, or by an agent on the node, fails that check. The daemon does not overwrite the
  change; it marks the node Degraded, and the pool stops.
remedy: >-
  Restore the file's content and mode, or create the force file, which makes the daemon write everything again.
  {{ path == '/var/lib/kubelet/config.json' ? 'Change the pull secret only through the Secret openshift-config/pull-secret.'
  : 'Make lasting changes through a MachineConfig.' }}
commands:
  - run: oc debug node/{{ name(object) }} -- chroot /host stat {{ path }}
    note: See the file's mode, and when it was changed
  - run: oc debug node/{{ name(object) }} -- chroot /host cp -a {{ path }} /var/tmp/
    note: Keep a copy of the changed file in /var/tmp, if it exists
  - run: oc debug node/{{ name(object) }} -- chroot /host touch /run/machine-config-daemon-force
    note: Make the daemon write everything again, only if the file cannot be restored by hand
    destructive: true
warning: The force file drains and reboots the node, and discards the local change.
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
references:
  - {title: A file's content fails the on-disk check, url: "https://access.redhat.com/solutions/5315421", when: "!reason.contains('mode mismatch')"}
  - {title: A node degrades over a file's mode, url: "https://access.redhat.com/solutions/4773161", when: "reason.contains('mode mismatch')"}
  - {title: Skipping the validation of a stuck machine config, url: "https://access.redhat.com/solutions/5414371"}
  - {title: How the daemon detects drift, url: "https://github.com/openshift/machine-config-operator/pull/2795"}
  - {title: The same fault after a change of pull secret, url: "https://github.com/okd-project/okd/issues/68", when: "path == '/var/lib/kubelet/config.json'"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: >-
              unexpected on-disk state validating against rendered-worker-1a: content mismatch for file "/etc/chrony.conf"
      Pod openshift-machine-config-operator/machine-config-daemon-x:
        spec: {nodeName: worker-0}
    logs:
      openshift-machine-config-operator/machine-config-daemon-x/machine-config-daemon: "content mismatch for file /etc/crio/crio.conf: # The"
  fires:
    - name: the reason names the file
      says: [/etc/chrony.conf on worker-0]
    - name: only the log names it
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/reason: >-
                unexpected on-disk state validating against rendered-worker-1a
      says: [/etc/crio/crio.conf on worker-0]
    - name: it degrades the operator
      objects:
        ClusterOperator machine-config: {status: {conditions: [{type: Degraded, status: "True", message: pool worker is not ready}]}}
      explains: [ClusterOperator machine-config]
  silent:
    - name: an old line on a node that is done
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/state: Done
    - name: the same check failed for the OS image
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/reason: >-
                unexpected on-disk state validating against rendered-worker-1a: expected target osImageURL "a", have "b"
