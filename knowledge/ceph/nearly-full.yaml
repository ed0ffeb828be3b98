id: ceph.nearly-full
title: Ceph is nearly full
severity: warning
confidence: proven
is: storage-backend
supersedes: [ceph.health-check]

for: cluster
let:
  ceph: cephCluster()
  checks: >-
    ['OSD_BACKFILLFULL', 'OSD_NEARFULL', 'PG_BACKFILL_FULL', 'POOL_NEARFULL'].map(code, cephCheck(ceph, code)).filter(message, message !=
    null)
  firing: alerts(['CephClusterCriticallyFull', 'CephOSDCriticallyFull', 'CephClusterNearFull', 'CephOSDNearFull'])
when:
  - size(checks + firing) > 0
adjust:
  - {when: "checks.contains('backfill') || firing.exists(a, name(a).contains('Critically'))", severity: error}
subjects: [ceph, owners(ceph)]
echoes: ["Storage cluster is in (error|warning|degraded) state"]
cite: [checks, firing]

summary: Ceph is nearly full. It will block all writes as soon as one OSD reaches the full ratio.
explanation: >-
  OpenShift Data Foundation warns at 75% of an OSD, stops moving data to it at 80%, and stops writes at 85%. Snapshots,
  released volumes and blocks that a filesystem freed but never trimmed all count.
remedy: Add OSDs, or delete unused volumes and snapshots and reclaim their space, while writes still work.
commands:
  - {use: startCephToolbox(ns(ceph))}
  - run: oc rsh -n {{ ns(ceph) }} deploy/rook-ceph-tools ceph osd df
    note: See how full each OSD is
warning: A deleted volume or snapshot cannot be brought back.
verify:
  run: oc get cephcluster -A
  expect: The health is HEALTH_OK. Copying data back can take longer on a large cluster.
  within: 1h
references:
  - title: Runbook for CephClusterNearFull
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephClusterNearFull.md

tests:
  fires:
    - name: too full to rebalance
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {health: HEALTH_WARN, details: {OSD_BACKFILLFULL: {message: 2 backfillfull osd(s)}}}}}
      says: [2 backfillfull osd(s)]
      severity: error
  silent:
    - name: the alert is only pending
      alerts: [{alertname: CephClusterNearFull, state: pending}]
