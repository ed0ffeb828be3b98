id: virt.not-migratable
title: A virtual machine must migrate on a drain, but cannot
severity: warning
confidence: proven
is: drain-blocked
causes: [drain-blocked]

for: VirtualMachineInstance.kubevirt.io
let:
  migratable: condition(object, 'LiveMigratable')
  strategy: first(object.spec.evictionStrategy, list('KubeVirt.kubevirt.io')[0].spec.configuration.evictionStrategy, 'unknown')
  complaint: ifCollected(warnings(object)).find(e, e.contains('EvictionStrategy is set'))
  node: ref('Node', object.status.nodeName)
  isDraining: mustLeaveNode(object, node)
  claim: ref('PersistentVolumeClaim', ns(object), capture(migratable, r'PVC (\S+) is not shared'))
  budgets: ifCollected(list('PodDisruptionBudget', ns(object))).filter(b, b.metadata.ownerReferences.exists(o, o.name == name(object)))
when:
  - migratable.status == 'False' && object.status.phase == 'Running'
  - strategy == 'LiveMigrate' || strategy == 'unknown' && complaint != null
adjust:
  - {when: isDraining, severity: error}
group: "isDraining ? [node] : [migratable.reason]"
subjects: [object, owners(object), claim, pods(object), budgets]
affects: ["isDraining && ready(node) ? [node, poolOf(node)] : null"]
echoes: ["virt-launcher-{{ name(object) }}-", "VMI {{ name(object) }} is configured with an eviction strategy"]
cite: [migratable, object.spec.evictionStrategy, complaint, claim.spec.accessModes]

summary: >-
  {{ size(siblings) == 1 ? 'Virtual machine' : 'Virtual machines' }} {{ brief(siblings) }} cannot be live-migrated, which
  {{ isDraining ? 'blocks the drain of ' + name(node) : 'will block the next drain' }}.
explanation: >-
  With the eviction strategy LiveMigrate, the default on clusters of several nodes, a machine is moved and never stopped.
  A ReadWriteOnce disk, a passed-through device or a bridge binding to the pod network ties it to its node, so each
  eviction is refused, and the node's update waits for ever.
remedy: >-
  Stop the machine for the drain. For good, {{ claim != null ? 'move disk ' + name(claim) + ' to ReadWriteMany storage' : 'remove what ties it to the node' }},
  or set its evictionStrategy to LiveMigrateIfPossible or None, so that a drain shuts it down.
commands:
  - run: virtctl stop {{ name(object) }} -n {{ ns(object) }}
    note: Stop the machine, only if the guest may be down for the drain
    destructive: true
  - run: virtctl start {{ name(object) }} -n {{ ns(object) }}
    note: Start it again, once a node can take it
warning: This shuts the guest down.
verify:
  run: oc get vmi {{ name(object) }} -n {{ ns(object) }} -o wide
  expect: LIVE-MIGRATABLE is True, or the machine no longer holds up a drain.
  within: 10m
references:
  - title: Runbook for VMCannotBeEvicted
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/VMCannotBeEvicted.md

tests:
  base:
    objects:
      Node worker-1: {}
      VirtualMachineInstance.kubevirt.io vms/db:
        spec: {evictionStrategy: LiveMigrate}
        status:
          phase: Running
          nodeName: worker-1
          conditions: [{type: LiveMigratable, status: "False", reason: DisksNotLiveMigratable, message: "cannot migrate VMI: PVC db-root is not shared"}]
  fires:
    - name: a risk
      severity: warning
      says: [move disk db-root]
    - name: its node is being drained
      objects:
        Node worker-1: {spec: {unschedulable: true}}
      severity: error
      says: [blocks the drain of worker-1]
  silent:
    - name: it may be shut down instead
      objects:
        VirtualMachineInstance.kubevirt.io vms/db: {spec: {evictionStrategy: LiveMigrateIfPossible}}
    - name: the machine can migrate
      objects:
        VirtualMachineInstance.kubevirt.io vms/db:
          status:
            conditions:
              - type: LiveMigratable
                status: "True"
                reason: DisksNotLiveMigratable
                message: "cannot migrate VMI: PVC db-root is not shared"
