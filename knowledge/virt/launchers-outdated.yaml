id: virt.launchers-outdated
title: Virtual machines still run on the launcher of an earlier release
severity: info
confidence: proven
is: advice

for: KubeVirt.kubevirt.io
let:
  firing: ifCollected(alerts('OutdatedVirtualMachineInstanceWorkloads'))
when:
  - object.status.outdatedVirtualMachineInstanceWorkloads > 0
adjust:
  - {when: size(firing) > 0, severity: warning}
cite: [firing, object.status.outdatedVirtualMachineInstanceWorkloads, object.spec.workloadUpdateStrategy.workloadUpdateMethods]

summary: The last update has not reached {{ plural(object.status.outdatedVirtualMachineInstanceWorkloads, 'running virtual machine') }}.
explanation: >-
  A machine gets the new QEMU and libvirt only when it migrates or restarts. Those that cannot migrate are left behind, and
  all are while workloadUpdateMethods is empty, as it is set for an update between EUS releases.
remedy: Restore LiveMigrate in the HyperConverged resource's workloadUpdateMethods, and restart the machines that cannot migrate.
commands:
  - run: oc get vmi -A -l kubevirt.io/outdatedLauncherImage
    note: List the machines that run an old launcher
verify:
  run: oc get vmi -A -l kubevirt.io/outdatedLauncherImage
  expect: No machine is listed.
  within: 1h
references:
  - title: Runbook for OutdatedVirtualMachineInstanceWorkloads
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/OutdatedVirtualMachineInstanceWorkloads.md

tests:
  base:
    objects:
      KubeVirt.kubevirt.io openshift-cnv/kubevirt: {status: {outdatedVirtualMachineInstanceWorkloads: 3}}
  fires:
    - name: three are left
      says: ["3 running virtual machines"]
    - name: it has lasted long enough for the alert
      alerts: [{alertname: OutdatedVirtualMachineInstanceWorkloads, severity: warning}]
      severity: warning
  silent:
    - name: all have moved
      objects:
        KubeVirt.kubevirt.io openshift-cnv/kubevirt: {status: {outdatedVirtualMachineInstanceWorkloads: 0}}
