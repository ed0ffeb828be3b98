id: ceph.slow-operations
title: Ceph operations are slow or blocked
severity: error
confidence: likely
is: storage-backend
supersedes: [ceph.health-check]

for: CephCluster.ceph.rook.io
let:
  details: object.status.ceph.details
  checks: "['SLOW_OPS', 'MDS_SLOW_METADATA_IO', 'MDS_SLOW_REQUEST'].filter(code, details[code] != null)"
when:
  - size(checks) > 0
echoes:
  - an operation with the given Volume ID
  - Storage cluster is in (error|warning|degraded) state
cite:
  - checks.map(code, details[code].message)
  - first(details.OSD_SLOW_PING_TIME_BACK.message, details.OSD_SLOW_PING_TIME_FRONT.message)
  - alerts('CephOSDSlowOps')

summary: Requests to Ceph have been waiting for more than 30 seconds, so applications that use it stall.
explanation: >-
  When the same OSD is always named, its disk is failing or overloaded. When many are, suspect the network between the
  storage nodes, such as packet loss or a wrong MTU, or OSDs that are short of CPU.
remedy: Find which daemons are slow, and check their disks and the network between their nodes.
commands:
  - {use: startCephToolbox(ns(object))}
  - run: oc rsh -n {{ ns(object) }} deploy/rook-ceph-tools ceph health detail
    note: List the slow daemons
  - run: oc rsh -n {{ ns(object) }} deploy/rook-ceph-tools ceph osd perf
    note: Show each OSD's latency
verify:
  run: oc get cephcluster -A
  expect: The health is HEALTH_OK.
  within: 10m
references:
  - title: Runbook for CephOSDSlowOps
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephOSDSlowOps.md

tests:
  fires:
    - name: one slow OSD
      objects:
        CephCluster.ceph.rook.io rook-ceph/main:
          status: {ceph: {details: {SLOW_OPS: {message: "12 slow ops, oldest one blocked for 310 sec, osd.2 has slow ops"}}}}
      says: [osd.2 has slow ops]
  silent:
    - name: healthy
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {health: HEALTH_OK}}}
