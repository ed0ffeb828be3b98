id: mco.unreconcilable-change
title: A MachineConfig changes what cannot change on a running node
severity: error
confidence: proven
is: configuration
supersedes: [mco.node-degraded, mco.render-degraded]

for: [Node, MachineConfigPool]
let:
  error: first(mcoReason(object), condition(object, 'RenderDegraded'))
  section: >-
    first(capture(lower(error), r'ignition (\w+)(?: \w+)? section contains'), contains(error, 'FIPS flag') ? 'fips' : null,
    contains(error, 'includes append') ? 'append' : null)
  pool: "object.kind == 'Node' ? poolOf(object) : object"
  configs: >-
    writtenMachineConfigs().filter(m, (pool.spec.machineConfigSelector == null || selects(pool.spec.machineConfigSelector, m)) && (section
    == 'fips' ? m.spec.fips == true : section == 'kargs' ? m.spec.config.kernelArguments != null : section == 'append' ?
    m.spec.config.storage.files.exists(f, f.append) : section == 'passwd' ? size(m.spec.config.passwd.groups) > 0 ||
    m.spec.config.passwd.users.exists(u, u.name != 'core' || size(u) > 3) : section != null && size(m.spec.config.storage[section]) >
    0)).sortBy(m, age(m)).take(1)
when:
  - >-
    mcoState(object) == 'Unreconcilable' || (isTrue(object, 'RenderDegraded') && section != null)
    || (mcoState(object) == 'Degraded' && contains(error, "can't reconcile config"))
group: first(section, template(error))
subjects: [configs, object]
affects: [pool, "ref('ClusterOperator', 'machine-config')"]
cite: [error, "configs[0].spec.config.storage[section]"]
since: condition(pool, 'Degraded')

summary: >-
  {{ first(configs[0], 'A MachineConfig') }} asks for a change{{ section != null ? ' (' + section + ')' : '' }} that cannot be made
  on a running node, so {{ object.kind == 'MachineConfigPool' ? 'pool ' : '' }}{{ brief(siblings) }} cannot take the new config.
explanation: >-
  Ignition sets up disks, file systems, RAID, folders, links, users and FIPS mode once, at a node's first boot. Afterwards the daemon
  can change only files, units, kernel settings and the core user's keys and password. A rendered config that differs in anything
  else is refused whole, so every other change to that pool waits as well.
remedy: >-
  Delete the MachineConfig or undo the change in it; never delete a rendered one. If the setting is needed, put it in a new pool and
  provision new nodes into that.
commands:
  - run: oc get {{ cli(configs[0]) }} -o yaml > machineconfig.yaml
    note: Save the MachineConfig, and see what else it sets
  - run: oc delete {{ cli(configs[0]) }}
    when: "!pool.status.configuration.source.exists(s, s.name == name(configs[0]))"
    note: Delete it, only if none of its other settings are needed
  - run: oc edit {{ cli(configs[0]) }}
    when: pool.status.configuration.source.exists(s, s.name == name(configs[0]))
    note: Undo the change, since the nodes already rely on this MachineConfig
warning: Deleting a MachineConfig also removes all else that it sets, and can reboot the pool's nodes. Keep a copy.
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
references:
  - {title: How an unreconcilable change is reported, url: "https://github.com/openshift/machine-config-operator/pull/597"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Unreconcilable
            machineconfiguration.openshift.io/reason: >-
              can't reconcile config rendered-worker-1a with rendered-worker-2b: ignition disks section contains changes: unreconcilable
      MachineConfig 98-var-partition:
        spec: {config: {storage: {disks: [{device: /dev/sdb}]}}}
  fires:
    - name: a partition is added after the install
      subject: MachineConfig 98-var-partition
      says: [ignition disks section]
    - name: newer releases refuse it while rendering
      objects:
        Node worker-0: null
        MachineConfig 99-admin:
          spec: {config: {passwd: {users: [{name: admin}]}}}
        MachineConfigPool worker:
          status:
            conditions:
              - {type: RenderDegraded, status: "True", message: "ignition passwd user section contains unsupported changes: non-core user"}
      subject: MachineConfig 99-admin
      says: [non-core user]
  silent:
    - name: a partition that has been there since the install
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/state: Done
