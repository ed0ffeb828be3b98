id: machine.held-by-hook
title: A lifecycle hook holds a Machine that is being deleted
severity: warning
confidence: proven
is: deletion-stuck

for: Machine
let:
  hook: >-
    first(object.spec.lifecycleHooks.preDrain, isTrue(object, 'Drained') ? object.spec.lifecycleHooks.preTerminate : null)[0]
  isEtcd: hook.name == 'EtcdQuorumOperator'
when:
  - olderThan(object.metadata.deletionTimestamp, '60m')
  - hook != null
affects: ["ref('ClusterOperator', 'control-plane-machine-set')"]
cite: ["object.status.conditions.filter(c, c.type in ['Drainable', 'Terminable'] && c.status == 'False')", hook.name]
since: object.metadata.deletionTimestamp

summary: >-
  {{ name(object) }} was deleted {{ ago(object.metadata.deletionTimestamp) }} ago, but hook {{ hook.name }} has not released it.
  {{ isEtcd ? 'etcd is waiting for a member to take its place.' : '' }}
explanation: >-
  A hook stops the deletion until its owner removes it. The etcd operator keeps one on each control-plane Machine, and
  removes it only once a replacement has joined and the old member has left.
remedy: >-
  {{ isEtcd ? 'Create a replacement control-plane Machine, or find why the one that exists has not joined etcd.'
  : 'Find why ' + first(hook.owner, 'its owner') + ' does not finish. Remove the hook by hand only if that owner is gone.' }}
commands:
  - run: oc get machines.machine.openshift.io -n {{ ns(object) }} -o wide
    note: List the Machines with their phases
warning: Removing etcd's hook by hand can lose quorum. Do it only if that member is already unreachable and the others are well.
verify:
  run: oc get {{ cli(object) }}
  expect: The Machine is not found.
  within: 30m
references:
  - {title: Lifecycle hooks of a Machine, url: "https://github.com/openshift/enhancements/blob/master/enhancements/machine-api/machine-deletion-hooks.md"}

tests:
  base:
    objects:
      Machine openshift-machine-api/master-0:
        spec: {lifecycleHooks: {preDrain: [{name: EtcdQuorumOperator, owner: clusteroperator/etcd}]}}
        status: {phase: Running}
  fires:
    - name: deleted with no replacement
      objects:
        Machine openshift-machine-api/master-0: {metadata: {deletionTimestamp: now-5h}}
      says: [etcd is waiting]
  silent:
    - name: the hook that is always there
    - name: the hook has been released
      objects:
        Machine openshift-machine-api/master-0: {metadata: {deletionTimestamp: now-5h}, spec: {lifecycleHooks: null}}
