id: mco.kernel-arguments-not-applied
title: A node's kernel arguments differ from its machine config
severity: error
confidence: proven
is: node-config

for: Node
let:
  reason: mcoReason(object)
when:
  - mcoDegraded(object)
  - contains(reason, ['missing expected kernel arguments', 'error running rpm-ostree kargs'])
group: template(reason)
affects: [poolOf(object), "ref('ClusterOperator', 'machine-config')"]
cite: [reason, "condition(poolOf(object), 'NodeDegraded')"]
since: condition(poolOf(object), 'NodeDegraded')

summary: The kernel command line of {{ brief(siblings) }} is not what the machine config asks for, and the daemon cannot correct it.
explanation: >-
  Kernel arguments are changed by staging a new OS deployment, and checked after the reboot. They go missing when that deployment
  is not finalised, or when someone runs `rpm-ostree kargs` by hand. A later change then fails too, because it removes an argument
  that is not there.
remedy: >-
  Compare the node's command line with the rendered config's `kernelArguments`, and see whether the last deployment was finalised.
  Add what is missing with `rpm-ostree kargs --append` and reboot the node.
commands:
  - run: oc debug node/{{ name(object) }} -- chroot /host rpm-ostree kargs
    note: Show the node's kernel arguments
  - run: oc debug node/{{ name(object) }} -- chroot /host journalctl -b -1 -u ostree-finalize-staged
    note: Read whether the last deployment was finalised
warning: Drain the node before you reboot it.
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
references:
  - {title: The bug that led to the check of kernel arguments, url: "https://bugzilla.redhat.com/show_bug.cgi?id=2075126"}
  - {title: How kernel arguments are validated, url: "https://github.com/openshift/machine-config-operator/pull/3105"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: >-
              unexpected on-disk state validating against rendered-worker-1a: missing expected kernel arguments: [nosmt]
  fires:
    - name: an argument is missing
      says: [nosmt]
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
