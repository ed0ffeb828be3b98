id: mco.ignition-version-unsupported
title: A MachineConfig uses an Ignition version that this release does not know
severity: error
confidence: proven
is: configuration
supersedes: [mco.render-degraded, generic.failing-condition]

for: MachineConfigPool
let:
  failure: condition(object, 'RenderDegraded')
  supported: >-
    captureAll(capture(failure, r'Supported spec versions: (.*)'), r'\d+\.\d+')
  configs: >-
    ifCollected(list('MachineConfig').filter(m, size(supported) > 0 && m.spec.config != null && !startsWith(name(m), 'rendered-')
    && (object.spec.machineConfigSelector == null || selects(object.spec.machineConfigSelector, m))
    && !supported.exists(v, m.spec.config.ignition.version == v + '.0')))
when:
  - isTrue(object, 'RenderDegraded')
  - contains(failure, ['unknown version. Supported spec versions', 'unsupported config version', 'invalid config version'])
subjects: [configs, object]
affects: ["ref('ClusterOperator', 'machine-config')"]
cite: [failure, "configs.map(m, m.spec.config.ignition.version)"]
since: failure

summary: >-
  {{ first(configs[0], 'A MachineConfig') }} has an Ignition version that this release cannot read, so {{ object }} gets no new config.
explanation: >-
  Each release reads Ignition up to a certain version. A MachineConfig that was copied from newer documentation, or made by Butane
  for a newer release, names a later one, and stops the rendering of every pool that selects it.
remedy: Set `spec.config.ignition.version` to one that the message lists, or run Butane again with this cluster's version.
commands:
  - run: oc edit {{ cli(configs[0]) }}
    note: Set a supported Ignition version
warning: Once rendering works again, the pool's nodes reboot in turn.
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded. If the config has changed, the nodes then update in turn.
  within: 5m
references:
  - {title: Machine configuration tasks, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/machine_configuration/index#machine-config-index"}

tests:
  base:
    objects:
      MachineConfigPool worker:
        status:
          conditions:
            - {type: RenderDegraded, status: "True", message: "parsing Ignition config failed: unknown version. Supported spec versions: 2.2, 3.0, 3.1, 3.2"}
      MachineConfig 50-motd: {spec: {config: {ignition: {version: 3.2.0}}}}
      MachineConfig 99-chrony: {spec: {config: {ignition: {version: 3.4.0}}}}
  fires:
    - name: written for a newer release
      subject: MachineConfig 99-chrony
      says: [3.4.0]
  silent:
    - name: the pool renders
      objects:
        MachineConfigPool worker: {status: {conditions: [{type: RenderDegraded, status: "False"}]}}
    - name: the message has outlived the fault
      objects:
        MachineConfigPool worker: {status: {conditions: [{type: RenderDegraded, status: "False", message: unsupported config version}]}}
    - name: rendering fails for another reason
      objects:
        MachineConfigPool worker: {status: {conditions: [{type: RenderDegraded, status: "True", message: path not absolute}]}}
