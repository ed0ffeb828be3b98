id: ceph.nearly-full
title: Ceph is nearly full
severity: warning
confidence: proven
is: storage-backend
supersedes: [ceph.health-check]

for: cluster
let:
  ceph: >-
    first(list('CephCluster.ceph.rook.io').find(c, c.status.ceph.health != 'HEALTH_OK'),
    ref('CephCluster.ceph.rook.io', 'openshift-storage', 'ocs-storagecluster-cephcluster'))
  checks: >-
    ['OSD_BACKFILLFULL', 'OSD_NEARFULL', 'PG_BACKFILL_FULL', 'POOL_NEARFULL']
    .map(code, first(ceph.status.ceph.details[code].message, first(list('CephStatus'), [])[0].checks[code].summary.message))
    .filter(message, message != null)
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
  - >-
    oc patch storagecluster ocs-storagecluster -n {{ ns(ceph) }} --type merge -p '{"spec":{"enableCephTools":true}}' # starts the toolbox
  - oc rsh -n {{ ns(ceph) }} deploy/rook-ceph-tools ceph osd df
warning: A deleted volume or snapshot cannot be brought back.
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
