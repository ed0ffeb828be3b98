id: generic.failing-condition
title: A resource reports a failing condition
severity: warning
confidence: possible
is: resource-failing

for: [custom, APIService, HorizontalPodAutoscaler, CustomResourceDefinition, PodDisruptionBudget]
let:
  status: status(object)
  bad: complaints(object).filter(c, c.type != null && c.status != null)
  worst: bad[0]
  # Filling a volume or copying a disk takes as long as it takes. Anything else has stalled after three quarters of an hour.
  hasStalled: >-
    status.state == 'under way' && size(bad) > 0 && bad.all(c, olderThan(c, '45m') && !c.reason.matches('Transfer|Import|Clon|Migrat'))
when:
  # These have rules of their own.
  - "!(object.kind in ['ClusterOperator', 'ClusterVersion', 'PodNetworkConnectivityCheck']) && apiGroup(object) != 'operators.coreos.com'"
  - "!(apiGroup(object).endsWith('operator.openshift.io') && ns(object) == null)"
  - status.state == 'failing' && size(bad) > 0 || hasStalled
unless:
  # A deletion is expected to take things down, but not to fail.
  - object.metadata.deletionTimestamp != null && !bad.exists(c, c.reason.matches('Fail|Error'))
  - object.kind == 'IngressController' && !bad.exists(c, c.type in ['Available', 'Degraded'])
adjust:
  # Healthy nodes report this for any line that TuneD writes to its error stream.
  - {when: "object.kind == 'Profile' && isTrue(object, 'Applied')", severity: info}
  # The install ran this one-off task, and completed without it.
  - {when: "object.kind.endsWith('Migration') && time(object) < installedAt()", severity: info}
  - {when: "within(object, '10m') || bad.all(c, within(c, '3m')) || (updating() && bad.all(c, within(c, '10m')))", severity: info}
  - {when: "olderThan(first(object.status.completionTime, object.status.completionTimestamp), '1d') && bad.all(c, !within(c, '1d'))", severity: info}
  - {when: "bad.exists(c, c.type.endsWith(['Available', 'Degraded']))", severity: error}
classify:
  - {when: "object.kind == 'Machine'", is: machine}
  - {when: "apiGroup(object) == 'ceph.rook.io' || object.kind == 'StorageCluster'", is: storage-backend}
  - {when: "object.kind in ['IngressController', 'DNSRecord']", is: ingress}
  - {when: "object.kind == 'APIService'", is: aggregated-api}
  - {when: "object.kind == 'MachineConfigPool'", is: pool-stalled}
group: "[object.kind, ns(object), worst.type, worst.reason, template(worst)]"
cite:
  - bad
  - warnings(object, '1h')[0]
  - errors(csvOf(object), '30m').filter(line, line.count >= 3).take(2)
since: bad.sortBy(c, time(c))[0]

summary: >-
  {{ object }}{{ size(siblings) > 1 ? ' and ' + (size(siblings) - 1) + ' more report' : ' reports' }}
  {{ worst.type }}={{ worst.status }}{{ first(worst.reason, null) == null ? '' : ' (' + worst.reason + ')' }}.
explanation: >-
  Controllers report faults as conditions. Whether True or False is the bad state follows from the type's name, so this
  covers kinds that no rule knows. The message is the controller's own account of the fault.
remedy: Act on the condition's message, and read the log of the controller that wrote it.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read its conditions and events
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions}'
  expect: "{{ worst.type }} is no longer {{ worst.status }}."
  within: 10m

tests:
  base:
    objects:
      Widget.example.com openshift-storage/a:
        status:
          conditions:
            - {type: Degraded, status: "True", reason: BackendGone, message: the backend is gone, lastTransitionTime: now-1h}
  fires:
    - {name: an unknown kind, says: [the backend is gone], severity: error}
    - name: the error is in another condition
      objects:
        Widget.example.com openshift-storage/a:
          status:
            conditions:
              - {type: Ready, status: "False", reason: NoPod, message: the pod of this widget has not been scheduled yet}
              - {type: Rendered, status: "False", reason: FailedCreate, message: failed to find the network}
      says: [reports Rendered=False, failed to find the network]
    - name: a migration that failed during the install
      objects:
        Widget.example.com openshift-storage/a: null
        ClusterVersion version: {status: {history: [{state: Completed, version: 4.18.1, completionTime: now-29d}]}}
        StorageVersionMigration.migration.k8s.io flowschemas: {status: {conditions: [{type: Failed, status: "True"}]}}
      severity: info
    - name: a Tuned profile that was applied all the same
      objects:
        Widget.example.com openshift-storage/a: null
        Profile.tuned.openshift.io openshift-storage/a:
          status:
            conditions:
              - {type: Applied, status: "True"}
              - {type: Degraded, status: "True", reason: BackendGone, message: the backend is gone, lastTransitionTime: now-1h}
      severity: info
    - name: for only a minute
      objects:
        Widget.example.com openshift-storage/a:
          status:
            conditions:
              - {type: Degraded, status: "True", reason: BackendGone, message: the backend is gone, lastTransitionTime: now-1m}
      severity: info
    - name: a run that ended days ago
      objects:
        Widget.example.com openshift-storage/a:
          status:
            conditions:
              - {type: Degraded, status: "True", reason: BackendGone, message: the backend is gone, lastTransitionTime: now-3d}
            completionTime: now-3d
      severity: info
    - name: a Machine
      objects:
        Widget.example.com openshift-storage/a: null
        Machine openshift-machine-api/a:
          status:
            conditions:
              - {type: Degraded, status: "True", reason: BackendGone, message: the backend is gone, lastTransitionTime: now-1h}
      is: machine
      severity: error
    - name: a part of Ceph
      objects:
        Widget.example.com openshift-storage/a: null
        CephBlockPool.ceph.rook.io openshift-storage/a:
          status:
            conditions:
              - {type: Degraded, status: "True", reason: BackendGone, message: the backend is gone, lastTransitionTime: now-1h}
      is: storage-backend
      severity: error
    - name: an ingress controller
      objects:
        Widget.example.com openshift-storage/a: null
        IngressController openshift-ingress-operator/default:
          status:
            conditions:
              - {type: Degraded, status: "True", reason: BackendGone, message: the backend is gone, lastTransitionTime: now-1h}
      is: ingress
      severity: error
    - name: an aggregated API
      objects:
        Widget.example.com openshift-storage/a: null
        APIService v1.example.com:
          status:
            conditions:
              - {type: Available, status: "False", reason: BackendGone, message: the backend is gone, lastTransitionTime: now-1h}
      is: aggregated-api
      severity: error
    - name: a machine config pool
      objects:
        Widget.example.com openshift-storage/a: null
        MachineConfigPool worker:
          status:
            conditions:
              - {type: Degraded, status: "True", reason: BackendGone, message: the backend is gone, lastTransitionTime: now-1h}
      is: pool-stalled
      severity: error
  silent:
    - name: false is good here
      objects:
        Widget.example.com openshift-storage/a:
          status: {conditions: [{type: Degraded, status: "False", reason: BackendGone}]}
    - name: a cluster operator, which has a rule of its own
      objects:
        Widget.example.com openshift-storage/a: null
        ClusterOperator dns:
          status:
            conditions:
              - {type: Degraded, status: "True", reason: BackendGone, message: the backend is gone, lastTransitionTime: now-1h}
    - name: a platform operator's own resource, which has a rule of its own
      objects:
        Widget.example.com openshift-storage/a: null
        DNS.operator.openshift.io default:
          status:
            conditions:
              - {type: Degraded, status: "True", reason: BackendGone, message: the backend is gone, lastTransitionTime: now-1h}
    - name: it is being deleted
      objects:
        Widget.example.com openshift-storage/a: {metadata: {deletionTimestamp: now-1m}}
    - name: one of an ingress controller's lesser conditions
      objects:
        Widget.example.com openshift-storage/a: null
        IngressController openshift-ingress-operator/default:
          status:
            conditions:
              - {type: DNSReady, status: "False", reason: BackendGone, message: the backend is gone, lastTransitionTime: now-1h}
      instead: [ingress.dns-record-failed]
