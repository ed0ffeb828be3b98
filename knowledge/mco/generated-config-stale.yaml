id: mco.generated-config-stale
title: A MachineConfig left by an older controller holds up the update
severity: error
confidence: likely
is: pool-stalled
supersedes: [mco.render-degraded]

for: [ClusterOperator, MachineConfigPool]
let:
  failure: object.status.conditions.find(c, c.status == 'True' && endsWith(c.type, 'Degraded') && contains(c, ['controller version mismatch for', 'Ignoring MC']))
  stale: capture(failure, r'(?:controller version mismatch for|Ignoring MC) (\S+)')
  config: ref('MachineConfig', stale)
when:
  # A rendered config is behind whenever its pool is, for whatever reason.
  - stale != null && !startsWith(stale, 'rendered-')
  - "!within(failure, '15m')"
group: stale
subjects: [config, owners(config), "object.kind == 'MachineConfigPool' ? object : null"]
affects: [object, "ref('ClusterOperator', 'machine-config')"]
cite: [failure, "annotation(config, 'machineconfiguration.openshift.io/generated-by-controller-version')"]
since: failure

summary: "{{ config }} still bears the version of an older controller, so its pool is not moved to the new release."
explanation: >-
  After an update the new controller generates its MachineConfigs again, and a pool goes on only when all of them carry its version.
  One is passed over when the KubeletConfig or ContainerRuntimeConfig behind it is gone, is rejected or selects no pool any more, or
  when it is a duplicate or a hand-made copy that kept the annotation.
remedy: >-
  Repair the object that it was generated from. If there is none, or another generated MachineConfig has the same settings, save
  this one and delete it.
commands:
  - run: oc get kubeletconfig,containerruntimeconfig
    note: Look for the object that it was generated from
  - run: oc get {{ cli(config) }} -o yaml > machineconfig.yaml
    note: Save the MachineConfig before any deletion
warning: Deleting it removes its settings from the pool's nodes, and reboots them in turn.
verify:
  run: oc get clusteroperator machine-config
  expect: The operator is available and not degraded.
  within: 15m
references:
  - {title: A report of this fault, url: "https://github.com/openshift/machine-config-operator/issues/487"}

tests:
  base:
    objects:
      ClusterOperator machine-config:
        status:
          conditions:
            - {type: Degraded, status: "True", message: "controller version mismatch for 99-master-generated-kubelet expected b2 has a1"}
  fires:
    - name: a generated config was left behind
      subject: MachineConfig 99-master-generated-kubelet
      says: [older controller]
  silent:
    - name: the pool is merely behind
      objects:
        ClusterOperator machine-config:
          status:
            conditions:
              - {type: Degraded, status: "True", message: "controller version mismatch for rendered-master-1a expected b2 has a1"}
    - name: the controller has only just been updated
      objects:
        ClusterOperator machine-config:
          status:
            conditions:
              - type: Degraded
                status: "True"
                lastTransitionTime: now-2m
                message: controller version mismatch for 99-master-generated-kubelet
