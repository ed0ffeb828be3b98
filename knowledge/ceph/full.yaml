id: ceph.full
title: Ceph is full and blocks writes
severity: critical
confidence: proven
is: storage-backend
supersedes: [ceph.nearly-full, ceph.health-check, ceph.slow-operations, ceph.placement-groups-inactive, ceph.filesystem-down]

for: cluster
let:
  ceph: >-
    first(list('CephCluster.ceph.rook.io').find(c, c.status.ceph.health != 'HEALTH_OK'),
    ref('CephCluster.ceph.rook.io', 'openshift-storage', 'ocs-storagecluster-cephcluster'))
  checks: >-
    ['OSD_FULL', 'POOL_FULL'].map(code, first(ceph.status.ceph.details[code].message, first(list('CephStatus'), [])[0].checks[code].summary.message))
    .filter(message, message != null)
  firing: alerts(['CephClusterReadOnly'])
  capacity: ceph.status.ceph.capacity
  claims: list('PersistentVolumeClaim').filter(c, c.spec.storageClassName.contains('ceph'))
when:
  - size(checks + firing) > 0
subjects: [ceph, owners(ceph)]
affects: ["ref('Namespace', ns(ceph))", "pods(claims).filter(p, !ready(p))"]
echoes:
  - an operation with the given Volume ID
  - provision volume with StorageClass .?"[^"]*ceph
  - low-level IO error
  - Storage cluster is in (error|warning|degraded) state
cite: [checks, firing, ceph.status.ceph.health]
since: first(time(ceph.status.ceph.lastChanged), time(firing[0]))

summary: >-
  Ceph is full and blocks writes, so volumes hang and no new one can be made.
  {{ capacity.bytesTotal > 0 ? formatBytes(capacity.bytesUsed) + ' of ' + formatBytes(capacity.bytesTotal) + ' raw capacity is used.' : '' }}
explanation: >-
  When one OSD reaches the full ratio, 85% in OpenShift Data Foundation, Ceph stops writes to every pool that uses it. The
  fullest OSD decides, not the average. Deleting data needs writes too, so the cluster cannot free itself. A pool that is
  full while no OSD is has reached its quota.
remedy: >-
  Add OSDs. If that is not possible, raise the full ratio slightly from the toolbox pod, delete unused volumes and
  snapshots, and then set it back with `ceph osd set-full-ratio 0.85`.
commands:
  - >-
    oc patch storagecluster ocs-storagecluster -n {{ ns(ceph) }} --type merge -p '{"spec":{"enableCephTools":true}}' # starts the toolbox
  - oc rsh -n {{ ns(ceph) }} deploy/rook-ceph-tools ceph osd df
  - >-
    oc rsh -n {{ ns(ceph) }} deploy/rook-ceph-tools ceph osd set-full-ratio 0.88 # only if OSDs cannot be added, and with the writers
    stopped
  - "oc rsh -n {{ ns(ceph) }} deploy/rook-ceph-tools ceph osd set-full-ratio 0.85 # if it was raised, once space has been freed"
warning: An OSD that fills completely may not start again. Stop the writers before raising the ratio.
references:
  - title: Runbook for CephClusterReadOnly
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephClusterReadOnly.md

tests:
  fires:
    - name: from the CephCluster
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {health: HEALTH_ERR, details: {OSD_FULL: {message: 1 full osd(s)}}}}}
      says: [1 full osd(s), enableCephTools, set-full-ratio 0.85]
      subject: CephCluster rook-ceph/main
    - name: from the alert, in a gather without the storage namespace
      partial: true
      alerts: [{alertname: CephClusterReadOnly, severity: critical}]
      says: [Ceph is full]
  silent:
    - name: nearly full
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {health: HEALTH_WARN, details: {OSD_NEARFULL: {message: 1 nearfull osd(s)}}}}}
