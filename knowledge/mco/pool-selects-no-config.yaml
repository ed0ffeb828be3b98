id: mco.pool-selects-no-config
title: A pool's selector matches no MachineConfig
severity: error
confidence: proven
is: configuration
supersedes: [mco.render-degraded, generic.failing-condition]

for: MachineConfigPool
let:
  failure: condition(object, 'RenderDegraded')
when:
  - isTrue(object, 'RenderDegraded')
  - contains(failure, 'no MachineConfigs found matching selector')
affects: ["ref('ClusterOperator', 'machine-config')"]
cite: [failure, object.spec.machineConfigSelector]
since: failure

summary: The `machineConfigSelector` of {{ object }} matches no MachineConfig, so nothing can be rendered for it.
explanation: >-
  A custom pool has no base configuration of its own. It must select the worker's MachineConfigs as well as those of its own role.
remedy: >-
  Select `machineconfiguration.openshift.io/role` with the operator `In` and the values `worker` and `{{ name(object) }}`.
commands:
  - run: oc edit {{ cli(object) }}
    note: Correct spec.machineConfigSelector
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded. If the config has changed, the nodes then update in turn.
  within: 5m
references:
  - {title: Creating a custom pool, url: "https://github.com/openshift/machine-config-operator/blob/master/docs/custom-pools.md#creating-a-custom-pool"}

tests:
  base:
    objects:
      MachineConfigPool infra:
        status:
          conditions:
            - {type: RenderDegraded, status: "True", message: "Failed to render configuration for pool infra: no MachineConfigs found matching selector role=infra"}
  fires:
    - name: only its own role is selected
      says: [no MachineConfigs found]
  silent:
    - name: the pool renders
      objects:
        MachineConfigPool infra: {status: {conditions: [{type: RenderDegraded, status: "False"}]}}
    - name: the message has outlived the fault
      objects:
        MachineConfigPool infra:
          status: {conditions: [{type: RenderDegraded, status: "False", message: no MachineConfigs found matching selector}]}
    - name: rendering fails for another reason
      objects:
        MachineConfigPool infra: {status: {conditions: [{type: RenderDegraded, status: "True", message: path not absolute}]}}
