id: ceph.placement-groups-inactive
title: Part of Ceph's data cannot be served
severity: critical
confidence: likely
is: storage-backend
supersedes: [ceph.health-check, ceph.slow-operations]

for: CephCluster.ceph.rook.io
let:
  ceph: object
  details: ceph.status.ceph.details
  claims: cephClaims()
when:
  - details.PG_AVAILABILITY != null
  # Placement groups peer for a moment whenever an OSD starts.
  - "!within(ceph.status.ceph.lastChanged, '5m')"
affects: ["ref('Namespace', ns(ceph))", "pods(claims).filter(p, !ready(p))"]
echoes:
  - an operation with the given Volume ID
  - provision volume with StorageClass .?"[^"]*ceph
  - low-level IO error
  - Storage cluster is in (error|warning|degraded) state
cite: [details.PG_AVAILABILITY.message, details.PG_DEGRADED.message]

summary: Some of Ceph's placement groups are inactive, so all I/O to the data in them hangs.
explanation: >-
  A placement group serves I/O only while enough of its OSDs are up and agree on its state. With every OSD up, it stays
  inactive when the OSDs cannot reach each other, or when the pool wants more failure domains than the cluster has.
remedy: List the stuck groups and what they wait for. Check that there are as many hosts or zones with OSDs as each pool has replicas.
commands:
  - {use: startCephToolbox(ns(ceph))}
  - run: oc rsh -n {{ ns(ceph) }} deploy/rook-ceph-tools ceph pg dump_stuck inactive
    note: List the inactive placement groups
  - run: oc rsh -n {{ ns(ceph) }} deploy/rook-ceph-tools ceph osd tree
    note: Show the OSDs of each host and zone
verify:
  run: oc get cephcluster -A
  expect: The health is HEALTH_OK.
  within: 10m
references:
  - {title: Ceph's health checks, url: "https://docs.ceph.com/en/latest/rados/operations/health-checks/"}

tests:
  base:
    objects:
      CephCluster.ceph.rook.io rook-ceph/main:
        status: {ceph: {lastChanged: now-2h, details: {PG_AVAILABILITY: {message: "Reduced data availability: 33 pgs inactive"}}}}
  fires:
    - name: inactive for hours
      says: [33 pgs inactive]
  silent:
    - name: peering just now
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {lastChanged: now-1m}}}
    - name: every group is active
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {details: null}}}
