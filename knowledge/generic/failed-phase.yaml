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
  - oc describe {{ cli(object) }}

tests:
  base:
    objects:
      Widget.example.com openshift-storage/a:
        status: {phase: Failed, errorMessage: no capacity in zone b}
  fires:
    - {name: with a reason, says: [no capacity in zone b], severity: error}
  silent:
    - name: running
      objects:
        Widget.example.com openshift-storage/a: {status: {phase: Running}}
