id: change.machine-config-broke-node
title: A node has not been ready since it got a new MachineConfig
severity: error
confidence: likely
is: configuration

for: Node
let:
  readiness: condition(object, 'Ready')
  desired: annotation(object, 'machineconfiguration.openshift.io/desiredConfig')
  rendered: ref('MachineConfig', desired)
  isMoving: annotation(object, 'machineconfiguration.openshift.io/currentConfig') != desired
  changes: configChanges(object)
  custom: changes.filter(c, c.isCustom && c.part != 'user')
  origins: distinct(custom.map(c, c.origin))
  edit: lastEdit(origins[0])
  newOs: changes.exists(c, c.name == 'osImageURL' && !c.isCustom)
  # Nodes of the pool that work with the same config clear it.
  survivors: >-
    list('Node').filter(n, ready(n) && annotation(n, 'machineconfiguration.openshift.io/currentConfig') == desired)
when:
  - readiness.status in ['False', 'Unknown']
  # A server that reboots slowly is not yet lost.
  - "olderThan(readiness, platform() in ['BareMetal', 'None'] ? '30m' : '15m')"
  - size(custom) > 0
  - time(rendered) < time(readiness)
  # A node that finished the move and ran for an hour failed of something else.
  - isMoving || age(rendered) - age(readiness) < 3600
  - size(survivors) == 0
group: custom.map(c, c.what)
subjects: [origins, "custom.map(c, c.source)", object]
affects: [object, poolOf(object), "ifCollected(pods(object)).filter(p, !ready(p) && !finished(p) && p.spec.hostNetwork)"]
cite: ["custom.map(c, c.field)", edit.manager, readiness]
since: readiness

summary: >-
  {{ brief(siblings) }} stopped working after a new config that {{ join(custom.take(3).map(c, c.what), ', and ') }}.
  That comes from {{ join(origins, ', ') }}{{ edit == null ? '' : ', written by ' + edit.manager + ' ' + ago(edit.time) + ' ago' }}.
  No node is ready with that config.
  {{ newOs ? 'The OS image changed in the same step, so the setting may not suit the new OS, or the new OS alone may be at fault.' : '' }}
explanation: >-
  The machine config operator merges all MachineConfigs of a pool into one rendered config, and reboots the nodes into it one at
  a time. It does not check that a node works afterwards, and cannot roll one back that no longer reaches the cluster. This rule
  compares the config that the node had with the one that it got, and traces each difference to the object that brought it. The
  bundle shows the order of events; the node's journal can confirm the cause.
remedy: >-
  Pause the pool, so that no other node gets this config. Confirm the cause in the node's journal, then correct or delete
  {{ origins[0] }}. A node that cannot reach the cluster needs the setting undone by hand, from its console or over SSH.
commands:
  - run: mgtriage mc diff {{ name(custom[0].before) }} {{ desired }}
    note: See what the new configuration changed
  - run: >-
      oc patch {{ cli(poolOf(object)) }} --type merge -p '{"spec":{"paused":true}}'
    note: Pause the pool, so that no other node takes it
  - run: oc get {{ cli(origins[0]) }} -o yaml
    note: Read the source of the change
verify:
  run: oc get {{ cli(object) }}
  expect: The node is Ready.
  within: 30m
warning: A paused pool gets no config at all, so set `paused` back to false once the MachineConfig is corrected. Its nodes then reboot.
references:
  - {title: How a node's OS is updated, url: "https://github.com/openshift/machine-config-operator/blob/master/docs/OSUpgrades.md"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/currentConfig: rendered-worker-1a
            machineconfiguration.openshift.io/desiredConfig: rendered-worker-2b
        status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: now-50m}]}
      MachineConfig rendered-worker-1a: {spec: {kernelArguments: [psi=0]}}
      MachineConfig rendered-worker-2b:
        metadata: {creationTimestamp: now-1h}
        spec: {kernelArguments: [psi=0, nosmt]}
      MachineConfig 99-tuning:
        metadata:
          managedFields: [{manager: kubectl-create, time: now-61m, fieldsV1: {"f:spec": {}}}]
        spec: {kernelArguments: [nosmt]}
  fires:
    - name: a kernel argument
      subject: MachineConfig 99-tuning
      confidence: likely
      says: [adds kernel argument nosmt, kubectl-create]
    - name: a file that a KubeletConfig brought, encoded in another way
      objects:
        MachineConfig rendered-worker-2b:
          spec:
            kernelArguments: [psi=0]
            config: {storage: {files: [{path: /etc/kubelet.conf, contents: {source: "data:text/plain;base64,bWF4UG9kczogMA=="}}]}}
        MachineConfig 99-worker-generated-kubelet:
          metadata: {ownerReferences: [{apiVersion: machineconfiguration.openshift.io/v1, kind: KubeletConfig, name: dense}]}
          spec: {config: {storage: {files: [{path: /etc/kubelet.conf, contents: {source: "data:,maxPods%3A%200"}}]}}}
        KubeletConfig dense: {}
      subject: KubeletConfig dense
      says: ["maxPods: 0"]
  silent:
    - name: the node is ready
      objects: {Node worker-0: {status: {conditions: [{type: Ready, status: "True", lastTransitionTime: now-50m}]}}}
    - name: rebooting now
      objects: {Node worker-0: {status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: now-6m}]}}}
    - name: down since before the config
      objects: {Node worker-0: {status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: now-3h}]}}}
    - name: it ran for a day with the config
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-2b}}}
        MachineConfig rendered-worker-2b: {metadata: {creationTimestamp: now-1d}}
    - name: the operator's own template changed
      objects:
        MachineConfig 99-tuning: {metadata: {annotations: {machineconfiguration.openshift.io/generated-by-controller-version: abc}}}
    - name: another node works with it
      objects:
        Node worker-1:
          metadata: {annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-2b}}
          status: {conditions: [{type: Ready, status: "True"}]}
