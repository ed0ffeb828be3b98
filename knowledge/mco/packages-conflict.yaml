id: mco.packages-conflict
title: Packages layered on a node do not fit the new operating system
severity: error
confidence: proven
is: node-config
supersedes: [mco.os-update-failed]

for: Node
let:
  reason: mcoReason(object)
when:
  - mcoDegraded(object)
  - contains(reason, ['Could not depsolve', 'Packages not found', 'No enabled repositories', 'rpm-md repo', 'is already requested', 'is already provided by'])
group: "'packages'"
subjects: [object, "list('MachineConfig').filter(m, size(m.spec.extensions) > 0 && !startsWith(name(m), 'rendered-'))"]
affects: [poolOf(object), "ref('ClusterOperator', 'machine-config')"]
cite: [reason, "condition(poolOf(object), 'NodeDegraded')"]
since: condition(poolOf(object), 'NodeDegraded')

summary: rpm-ostree cannot resolve the packages that are layered on {{ brief(siblings) }}, so the operating system is not updated.
explanation: >-
  Extensions, and packages installed or overridden by hand, are applied again on top of each new OS image. The whole update fails
  if one of them is in no enabled repository, or needs another version of something in the base image.
remedy: >-
  List the layered and overridden packages. Remove those that were added by hand with `rpm-ostree uninstall` or
  `rpm-ostree override reset`, and disable repositories that were enabled by hand. Take extensions out through their MachineConfig.
commands:
  - run: oc debug node/{{ name(object) }} -- chroot /host rpm-ostree status -v
    note: List the layered and overridden packages
warning: Whatever relies on a removed package stops working at the next reboot.
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
references:
  - {title: A report of layered packages that are not found, url: "https://github.com/okd-project/okd/issues/1502"}
  - {title: A report of a failed depsolve, url: "https://github.com/okd-project/okd/issues/1256"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: >-
              failed to update OS to os@sha256:b : error running rpm-ostree rebase: error: Packages not found: glusterfs
  fires:
    - name: a layered package is gone
      says: [glusterfs]
  silent:
    - name: another failure of rpm-ostree
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/reason: >-
                failed to update OS to os@sha256:b : error running rpm-ostree rebase: Transaction in progress
    - name: since corrected
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/state: Done}}}
