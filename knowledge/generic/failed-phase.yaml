id: generic.failed-phase
title: A resource is in a failed state
severity: warning
confidence: possible
is: resource-failing
supersedes: [generic.failing-condition]

for: [custom, PersistentVolume]
let:
  fields: complaints(object).filter(field, field.type == null || field.status == null)
  state: first(fields.find(field, type(field) == 'string' && size(field) <= 60), fields[0])
  reason: >-
    first(object.status.errorMessage, object.status.failureMessage, object.status.lastSyncError, object.status.error.message,
    object.status.error, object.status.message, object.status.reason)
  isOneOff: object.kind.endsWith(['Migration', 'Backup', 'Restore', 'Run', 'Upload', 'Download'])
when:
  - apiGroup(object) != 'operators.coreos.com' && !(apiGroup(object).endsWith('.openshift.io') && ns(object) == null)
  - status(object).state == 'failing' && size(fields) > 0
unless:
  - object.metadata.deletionTimestamp != null && reason == null
adjust:
  - {when: "isOneOff && olderThan(object, '1d') && !complaints(object).exists(c, within(c, '1d'))", severity: info}
  - {when: "within(object, '3m')", severity: info}
  - {when: "!isOneOff && reason != null", severity: error, confidence: likely}
classify:
  - {when: "object.kind == 'Machine'", is: machine}
  - {when: "apiGroup(object) == 'ceph.rook.io' || object.kind == 'StorageCluster'", is: storage-backend}
  - {when: "object.kind == 'PersistentVolume'", is: volume}
group: "[object.kind, ns(object), template(first(object.status.errorReason, reason))]"
cite:
  - reason
  - complaints(object)
  - warnings(object, '1h')[0]
  - state

summary: "{{ object }}{{ size(siblings) > 1 ? ' and ' + (size(siblings) - 1) + ' more report' : ' reports' }} {{ type(state) == 'string' && size(state) <= 60 ? 'the state ' + state : 'an error' }}."
explanation: Many controllers report a phase in place of conditions, and some never retry once it is Failed.
remedy: Act on its message, and read the log of the controller that manages it.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read its status and events
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status}'
  expect: It no longer reports a failure.
  within: 10m

tests:
  base:
    objects:
      Widget.example.com openshift-storage/a:
        status: {phase: Failed, errorMessage: no capacity in zone b}
  fires:
    - {name: with a reason, says: [no capacity in zone b], severity: error, confidence: likely}
    - name: a backup that failed weeks ago
      objects:
        Widget.example.com openshift-storage/a: null
        Backup.example.com openshift-storage/a: {status: {phase: Failed, errorMessage: no capacity in zone b}}
      severity: info
    - name: created a minute ago
      objects:
        Widget.example.com openshift-storage/a: {metadata: {creationTimestamp: now-1m}}
      severity: info
    - name: a Machine
      objects:
        Widget.example.com openshift-storage/a: null
        Machine openshift-machine-api/a: {status: {phase: Failed, errorMessage: no capacity in zone b}}
      is: machine
      severity: error
      confidence: likely
    - name: a part of Ceph
      objects:
        Widget.example.com openshift-storage/a: null
        CephBlockPool.ceph.rook.io openshift-storage/a: {status: {phase: Failed, errorMessage: no capacity in zone b}}
      is: storage-backend
      severity: error
      confidence: likely
    - name: a volume
      objects:
        Widget.example.com openshift-storage/a: null
        PersistentVolume a: {status: {phase: Failed, message: no capacity in zone b}}
      is: volume
      severity: error
      confidence: likely
  silent:
    - name: running
      objects:
        Widget.example.com openshift-storage/a: {status: {phase: Running}}
    - name: OLM's kinds have rules of their own
      objects:
        Widget.example.com openshift-storage/a: null
        InstallPlan openshift-storage/a: {status: {phase: Failed, errorMessage: no capacity in zone b}}
    - name: it is being deleted, and gives no reason
      objects:
        Widget.example.com openshift-storage/a: {status: {errorMessage: null}, metadata: {deletionTimestamp: now-1m}}
