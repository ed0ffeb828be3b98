id: mco.extension-unknown
title: A MachineConfig asks for an OS extension that does not exist
severity: error
confidence: proven
is: configuration
supersedes: [mco.render-degraded, mco.node-degraded]

for: [Node, MachineConfigPool]
let:
  error: first(mcoReason(object), condition(object, 'RenderDegraded'))
  unknown: >-
    split(capture(error, r'invalid extensions found: \[([^\]]*)'), ' ')
  configs: writtenMachineConfigs().filter(m, m.spec.extensions.exists(e, e in unknown))
when:
  - mcoDegraded(object) || isTrue(object, 'RenderDegraded')
  - contains(error, 'invalid extensions found')
group: "'extensions'"
subjects: [configs, object]
affects: ["object.kind == 'Node' ? poolOf(object) : null", "ref('ClusterOperator', 'machine-config')"]
cite: [error, "configs[0].spec.extensions"]

summary: >-
  {{ first(configs[0], 'A MachineConfig') }} asks for an extension that this release does not offer, so {{ brief(siblings) }} cannot
  take the new config.
explanation: >-
  `spec.extensions` is no list of packages. It takes only the few names that the release's extensions image provides, such as
  usbguard and kernel-devel. Newer releases refuse any other while rendering, and older ones on the first node.
remedy: Take the name out of `spec.extensions`. Other packages need a layered OS image, or a container.
commands:
  - run: oc edit {{ cli(configs[0]) }}
    note: Take the unknown name out of spec.extensions
warning: A changed MachineConfig reboots the pool's nodes in turn.
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
references:
  - {title: Machine configuration tasks, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/machine_configuration/index#machine-config-index"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: >-
              invalid extensions found: [htop]
      MachineConfig 80-tools: {spec: {extensions: [usbguard, htop]}}
  fires:
    - name: a package's name
      subject: MachineConfig 80-tools
      says: [htop]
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
