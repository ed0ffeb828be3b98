id: mco.kernel-arguments-not-applied
title: A node's kernel arguments differ from its machine config
severity: error
confidence: proven
is: node-config

for: Node
let:
  reason: annotation(object, 'machineconfiguration.openshift.io/reason')
when:
  - annotation(object, 'machineconfiguration.openshift.io/state') in ['Degraded', 'Unreconcilable']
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
  - oc debug node/{{ name(object) }} -- chroot /host rpm-ostree kargs
  - oc debug node/{{ name(object) }} -- chroot /host journalctl -b -1 -u ostree-finalize-staged
warning: Drain the node before you reboot it.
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
