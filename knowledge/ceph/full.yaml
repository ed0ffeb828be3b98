id: ceph.full
title: Ceph is full and blocks writes
severity: critical
confidence: proven
is: storage-backend
supersedes: [ceph.nearly-full, ceph.health-check, ceph.slow-operations, ceph.placement-groups-inactive, ceph.filesystem-down]

for: cluster
let:
  ceph: cephCluster()
  checks: "['OSD_FULL', 'POOL_FULL'].map(code, cephCheck(ceph, code)).filter(message, message != null)"
  firing: alerts(['CephClusterReadOnly'])
  capacity: ceph.status.ceph.capacity
  claims: cephClaims()
  # The field came with 4.17, and from 4.20 the operator undoes a ratio that was set in the toolbox.
  hasRatioField: compareVersions(first(version(), '4.17'), '4.17.0-0') >= 0 && ns(ceph) != 'rook-ceph'
  # Rook alone has another default ratio, so these numbers would lower it.
  isOlderFoundation: "!hasRatioField && ns(ceph) != 'rook-ceph'"
when:
  - size(checks + firing) > 0
subjects: [ceph, owners(ceph)]
affects: ["ref('Namespace', ns(ceph))", "pods(claims).filter(p, !ready(p))"]
echoes:
  - an operation with the given Volume ID
  - provision volume with StorageClass .?"[^"]*ceph
  - low-level IO error
  - Initialization timeout, failed to initialize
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
versions: The StorageCluster has `fullRatio` from 4.17. From 4.20 the operator undoes a ratio that was set in the toolbox.
remedy: >-
  Add OSDs. If that is not possible, stop the writers, raise the full ratio slightly, delete unused volumes and snapshots, and then set it
  back.
commands:
  - {use: startCephToolbox(ns(ceph))}
  - run: oc rsh -n {{ ns(ceph) }} deploy/rook-ceph-tools ceph osd df
    note: See how full each OSD is
  - run: >-
      oc patch storagecluster ocs-storagecluster -n {{ ns(ceph) }} --type merge -p
      '{"spec":{"managedResources":{"cephCluster":{"fullRatio":0.88}}}}'
    when: hasRatioField
    note: Raise the full ratio, only if OSDs cannot be added and with the writers stopped
  - run: >-
      oc patch storagecluster ocs-storagecluster -n {{ ns(ceph) }} --type merge -p
      '{"spec":{"managedResources":{"cephCluster":{"fullRatio":0.85}}}}'
    when: hasRatioField
    note: If it was raised, set it back once space has been freed
  - run: oc rsh -n {{ ns(ceph) }} deploy/rook-ceph-tools ceph osd set-full-ratio 0.88
    when: isOlderFoundation
    note: Raise the full ratio, only if OSDs cannot be added and with the writers stopped
  - run: oc rsh -n {{ ns(ceph) }} deploy/rook-ceph-tools ceph osd set-full-ratio 0.85
    when: isOlderFoundation
    note: If it was raised, set it back once space has been freed
warning: An OSD that fills completely may not start again. Stop the writers before raising the ratio.
verify:
  run: oc get cephcluster -A
  expect: The health is no longer HEALTH_ERR, and volumes take writes again.
  within: 10m
references:
  - title: Runbook for CephClusterReadOnly
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephClusterReadOnly.md

tests:
  fires:
    - name: from the CephCluster
      objects:
        CephCluster.ceph.rook.io openshift-storage/main: {status: {ceph: {health: HEALTH_ERR, details: {OSD_FULL: {message: 1 full osd(s)}}}}}
      says: [1 full osd(s), enableCephTools, '"fullRatio":0.85']
      subject: CephCluster openshift-storage/main
    - name: from the alert, in a gather without the storage namespace
      partial: true
      alerts: [{alertname: CephClusterReadOnly, severity: critical}]
      says: [Ceph is full]
    - name: before 4.17 the ratio is set in the toolbox
      objects:
        ClusterVersion version: {status: {desired: {version: 4.16.9}}}
      alerts: [{alertname: CephClusterReadOnly, severity: critical}]
      says: [set-full-ratio 0.88]
    - name: a claim waits for its volume
      objects:
        CephCluster.ceph.rook.io openshift-storage/main:
          status: {ceph: {health: HEALTH_ERR, details: {OSD_FULL: {message: 1 full osd(s)}}}}
        PersistentVolumeClaim openshift-storage/data: {spec: {storageClassName: ceph-rbd}, status: {phase: Pending}}
      explains: [PersistentVolumeClaim openshift-storage/data]
  silent:
    - name: nearly full
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {health: HEALTH_WARN, details: {OSD_NEARFULL: {message: 1 nearfull osd(s)}}}}}
