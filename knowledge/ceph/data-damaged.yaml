id: ceph.data-damaged
title: Ceph found inconsistent or missing data
severity: critical
confidence: proven
is: storage-backend
supersedes: [ceph.health-check]

for: CephCluster.ceph.rook.io
let:
  details: object.status.ceph.details
  checks: "['PG_DAMAGED', 'OSD_SCRUB_ERRORS', 'OBJECT_UNFOUND'].filter(code, details[code] != null)"
when:
  - size(checks) > 0
echoes: ["Storage cluster is in (error|warning|degraded) state"]
cite:
  - checks.map(code, details[code].message)
  - list('CephStatus')[0].checks.PG_DAMAGED.detail.map(d, d.message)

summary: Ceph found copies of data that differ or are missing, which usually means that a disk is failing.
explanation: >-
  Scrubbing compares the copies of each object. One that cannot be read, or whose checksum is wrong, marks its placement
  group inconsistent. A repair rewrites it from a good copy.
remedy: Find the OSD that the damaged groups share and check its disk, then repair each group.
commands:
  - {use: startCephToolbox(ns(object))}
  - run: oc rsh -n {{ ns(object) }} deploy/rook-ceph-tools ceph health detail
    note: List the damaged placement groups
warning: Marking unfound objects as lost discards their data. Do so only together with support.
verify:
  run: oc get cephcluster -A
  expect: The health is HEALTH_OK. Copying data back can take longer on a large cluster.
  within: 1h
references:
  - {title: Repairing placement groups, url: "https://access.redhat.com/solutions/1589113"}

tests:
  fires:
    - name: a scrub error
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {details: {PG_DAMAGED: {message: "Possible data damage: 1 pg inconsistent"}}}}}
      says: [1 pg inconsistent]
  silent:
    - name: scrubs are merely late
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {details: {PG_NOT_SCRUBBED: {message: 4 pgs not scrubbed in time}}}}}
