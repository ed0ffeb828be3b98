id: mco.rendered-config-missing
title: A node refers to a rendered config that does not exist
severity: error
confidence: proven
is: node-config

for: Node
let:
  reason: mcoReason(object)
  current: mcoCurrentConfig(object)
  missing: first(capture(reason, r'(rendered-[\w.-]+)\\*" not found'), capture(reason, r'bootstrap generated MC (\S+)'))
  atInstall: installing() || contains(reason, 'bootstrap generated MC')
when:
  - mcoDegraded(object)
  - missing != null
group: missing
subjects: [object, "ref('MachineConfig', missing)", poolOf(object)]
affects: ["ref('ClusterOperator', 'machine-config')"]
cite: [reason, current, poolOf(object).spec.configuration.name]
since: condition(poolOf(object), 'NodeDegraded')

summary: >-
  {{ missing }} is the config of {{ brief(siblings) }}, but the cluster has no MachineConfig of that name.
  {{ atInstall ? 'The bootstrap node seems to have rendered another config than the cluster does.' : 'It was probably deleted.' }}
explanation: >-
  The daemon needs a node's present config to work out what must change. A rendered config's name is a hash of its content, so it
  goes missing in two ways: someone deletes it, or during the install the bootstrap node renders it from other inputs than the
  cluster later sees, such as another proxy setting or an edited manifest.
remedy: >-
  {{ atInstall ? 'Compare /etc/mcs-machine-config-content.json on the node with the rendered config in the cluster, and correct the input that differs; a new install is often quickest.'
  : 'Create it again from a backup, or from /etc/machine-config-daemon/currentconfig on the node.' }}
  Edit the node's annotations only with guidance from support.
commands:
  - run: oc get machineconfig --sort-by .metadata.creationTimestamp
    note: List the MachineConfigs that exist
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
references:
  - {title: Red Hat's article on a rendered config that is not found, url: "https://access.redhat.com/solutions/4970731"}
  - {title: A report of this fault, url: "https://github.com/openshift/machine-config-operator/issues/2114"}
  - {title: A report after a rendered config was deleted, url: "https://github.com/openshift/machine-config-operator/issues/2010", when: "!atInstall"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: >-
              machineconfig.machineconfiguration.openshift.io "rendered-worker-1a" not found
  fires:
    - name: deleted
      says: [rendered-worker-1a, probably deleted]
    - name: rendered differently at bootstrap
      objects:
        ClusterVersion version:
          status: {history: [{state: Partial, version: 4.14.1}]}
      says: [bootstrap node]
  silent:
    - name: a well node in a bundle without MachineConfigs
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/state: Done
    - name: degraded for another reason
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/reason: reboot command failed}}}
