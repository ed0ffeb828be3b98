id: virt.migration-fails
title: A virtual machine's live migrations keep failing
severity: warning
confidence: likely
is: drain-blocked
causes: [drain-blocked]

for: VirtualMachineInstance.kubevirt.io
logs:
  failure: {pattern: 'Live migration failed|[Ll]ive migration stuck for|migration is not completed after', pod: 'virt-launcher-*'}
let:
  migrations: >-
    ifCollected(list('VirtualMachineInstanceMigration.kubevirt.io', ns(object))).filter(m, m.spec.vmiName == name(object)).sortBy(m, age(m))
  ended: migrations.filter(m, m.status.phase in ['Succeeded', 'Failed'])
  failed: ended.filter(m, m.status.phase == 'Failed' && within(m, '24h'))
  state: object.status.migrationState
  reasons: >-
    [first(state.failureReason, failed[0].status.migrationState.failureReason)].filter(r, r != null)
    + ifCollected(hits(failure, pods(object))).take(2) + ifCollected(warnings(object)).filter(e, e.reason == 'Migrated').take(1)
    + ifCollected(warnings(failed)).take(1)
  node: ref('Node', object.status.nodeName)
  isDraining: mustLeaveNode(object, node)
when:
  - object.status.phase == 'Running'
  - state.failed == true || state != null && state.completed != true || isDraining || ifCollected(pods(object)).exists(p, p.status.phase == 'Failed')
  - size(failed) > 0 && ended[0].status.phase == 'Failed' || state.failed == true && within(state.endTimestamp, '24h')
unless:
  - state.abortRequested == true
adjust:
  - {when: isDraining, severity: error}
subjects: [object, failed.take(3), owners(object)]
affects: [failed, pods(object), "isDraining && ready(node) ? [node, poolOf(node)] : null"]
echoes: ["virt-launcher-{{ name(object) }}-"]
cite: [reasons, "first(state.failed, failed[0].status.phase)"]

summary: >-
  Virtual machine {{ ns(object) }}/{{ name(object) }} has failed to migrate{{ size(failed) > 1 ? ' ' + size(failed) + ' times' : '' }}{{
  isDraining ? ', which blocks the drain of ' + name(node) : '' }}.
explanation: >-
  A migration is given up when the guest changes memory faster than it is copied, when the nodes cannot reach each other
  on the migration network, or when the target cannot open a disk or offer the same CPU. The guest keeps running where it
  is, and a drain tries again without end.
remedy: >-
  {{ reasons.matches(r'stuck for|not completed after') ? 'Allow auto-converge or post-copy in a MigrationPolicy, or give migrations more bandwidth and time.'
  : "Correct what the source launcher's log names." }} To let a drain finish now, stop the machine.
commands:
  - run: oc get vmim -n {{ ns(object) }}
    note: List the migrations
  - run: oc logs -n {{ ns(object) }} -l vm.kubevirt.io/name={{ name(object) }} -c compute --tail=100
    note: Read the launchers' logs
warning: Auto-converge slows the guest. With post-copy, a network failure during the move crashes it.
verify:
  run: oc get vmim -n {{ ns(object) }}
  expect: The newest migration of the machine has Succeeded.
  within: 15m
references:
  - title: Migration policies
    url: https://kubevirt.io/user-guide/operations/migration_policies/

tests:
  base:
    objects:
      VirtualMachineInstance.kubevirt.io vms/db:
        status:
          phase: Running
          nodeName: worker-1
          migrationState: {failed: true, endTimestamp: now-5m, failureReason: Live migration is not completed after 800 seconds and has been aborted}
      VirtualMachineInstanceMigration.kubevirt.io vms/m1: {metadata: {creationTimestamp: now-20m}, spec: {vmiName: db}, status: {phase: Failed}}
  fires:
    - name: memory does not converge
      says: [Allow auto-converge]
    - name: its node is being drained
      objects:
        Node worker-1: {spec: {unschedulable: true}}
      severity: error
    - name: the launcher's log says why
      objects:
        Pod vms/virt-launcher-db-x:
          metadata: {ownerReferences: [{apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, name: db}]}
      logs:
        vms/virt-launcher-db-x/compute: "Live migration failed: the target closed the connection"
      says: [the target closed]
  silent:
    - name: the next attempt worked
      objects:
        VirtualMachineInstance.kubevirt.io vms/db: {status: {migrationState: {failed: false, failureReason: null}}}
        VirtualMachineInstanceMigration.kubevirt.io vms/m2: {metadata: {creationTimestamp: now-4m}, spec: {vmiName: db}, status: {phase: Succeeded}}
    - name: the machine has since been stopped
      objects:
        VirtualMachineInstance.kubevirt.io vms/db: {status: {phase: Succeeded}}
    - name: someone cancelled the migration
      objects:
        VirtualMachineInstance.kubevirt.io vms/db: {status: {migrationState: {abortRequested: true}}}
