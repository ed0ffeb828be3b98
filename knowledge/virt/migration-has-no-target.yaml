id: virt.migration-has-no-target
title: No other node can take a migrating virtual machine
severity: warning
confidence: likely
is: pod-unschedulable
causes: [drain-blocked, pool-stalled]
supersedes: [virt.migration-fails]

for: VirtualMachineInstance.kubevirt.io
let:
  pending: ifCollected(pods(object)).find(p, p.status.phase == 'Pending' && isFalse(p, 'PodScheduled') && olderThan(p, '2m'))
  migrations: >-
    ifCollected(list('VirtualMachineInstanceMigration.kubevirt.io', ns(object))).filter(m, m.spec.vmiName == name(object)).sortBy(m, age(m))
  signs: >-
    ifCollected(warnings([object] + migrations.take(3), '1h')).filter(e, e.contains(['required CPU model', 'unschedulable']))
  others: ifCollected(list('Node')).filter(n, name(n) != object.status.nodeName)
  lacking: >-
    pending.spec.nodeSelector.filter(key, key.matches(r'^cpu-.*\.node\.kubevirt\.io/') && size(others) > 0
    && !others.exists(n, label(n, key) != null))
  isCpu: size(lacking) > 0 || signs.contains('required CPU model')
  node: ref('Node', object.status.nodeName)
  isDraining: mustLeaveNode(object, node)
when:
  - object.status.phase == 'Running'
  - size(ifCollected(pods(object))) > 1 || size(ifCollected(warnings(object))) > 0 || isDraining
  - pending != null || size(signs) > 0 && migrations[0].status.phase != 'Succeeded'
adjust:
  - {when: isDraining, severity: error}
subjects: [object, migrations.take(3), pending, owners(object)]
affects: [migrations, "isDraining && ready(node) ? [node, poolOf(node)] + ifCollected(pods(object)) : null"]
echoes: ["virt-launcher-{{ name(object) }}-"]
cite:
  - signs.sortBy(e, !e.contains('CPU model')).take(2)
  - condition(pending, 'PodScheduled')
  - lacking.map(key, pending.spec.nodeSelector[key])

summary: >-
  Virtual machine {{ ns(object) }}/{{ name(object) }} cannot leave {{ first(name(node), 'its node') }}, because no other node
  {{ isCpu ? 'has its CPU model and features' : 'can take it' }}{{ size(lacking) > 0 ? ' (' + brief(lacking) + ')' : '' }}.
explanation: >-
  A migration starts a second launcher pod, which needs the machine's whole memory on another node. With the default CPU
  model, host-model, that node must also have every CPU feature of the one where the machine started, so it cannot move to
  an older processor or another vendor's.
remedy: >-
  Free or add a node that satisfies the target pod. Where processors differ, set defaultCPUModel in the HyperConverged
  resource to a model that all nodes have, and restart the machine.
commands:
  - run: oc describe {{ cli(pending) }}
    note: See why no node takes the target pod
  - run: oc get vmim -n {{ ns(object) }}
    note: List the migrations
warning: A new CPU model takes effect only when the guest is restarted.
verify:
  run: oc get vmim -n {{ ns(object) }}
  expect: The newest migration of the machine has Succeeded.
  within: 15m
references:
  - title: Live migration
    url: https://kubevirt.io/user-guide/compute/live_migration/

tests:
  base:
    objects:
      VirtualMachineInstance.kubevirt.io vms/db: {status: {phase: Running, nodeName: worker-1}}
      Event vms/e:
        involvedObject: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, namespace: vms, name: db}
        type: Warning
        reason: NoSuitableNodesForHostModelMigration
        lastTimestamp: now-2m
        message: "Migration cannot proceed since no node is suitable to run the required CPU model / required features: map[]"
  fires:
    - name: the other nodes have older processors
      says: [has its CPU model]
    - name: its node is being drained
      objects:
        Node worker-1: {spec: {unschedulable: true}}
      severity: error
  silent:
    - name: it has moved since
      objects:
        VirtualMachineInstanceMigration.kubevirt.io vms/m1: {spec: {vmiName: db}, status: {phase: Succeeded}}
    - name: the machine has since been stopped
      objects:
        VirtualMachineInstance.kubevirt.io vms/db: {status: {phase: Succeeded}}
