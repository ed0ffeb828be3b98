id: ceph.filesystem-down
title: CephFS has no working metadata server
severity: critical
confidence: likely
is: storage-backend
supersedes: [ceph.health-check, ceph.metadata-cache-oversized]

for: CephCluster.ceph.rook.io
let:
  details: object.status.ceph.details
  checks: "['MDS_DAMAGE', 'MDS_ALL_DOWN', 'FS_WITH_FAILED_MDS', 'FS_DEGRADED'].filter(code, details[code] != null)"
  servers: list('Pod', ns(object)).filter(p, label(p, 'app') == 'rook-ceph-mds' && !ready(p))
  claims: list('PersistentVolumeClaim').filter(c, c.spec.storageClassName.contains('cephfs'))
when:
  - size(checks) > 0
  - "!within(object.status.ceph.lastChanged, '5m')"
subjects: [object, "servers.map(p, workload(p))", servers]
affects: ["pods(claims).filter(p, !ready(p))"]
echoes:
  - an operation with the given Volume ID
  - no mds server is up
  - Storage cluster is in (error|warning|degraded) state
cite:
  - checks.map(code, details[code].message)
  - containers(servers[0]).map(c, c.lastState.terminated.reason).find(r, r == 'OOMKilled')
  - first(lastWords(servers[0]), condition(servers[0], 'PodScheduled').message)

summary: CephFS is offline or degraded, so its shared volumes hang and cannot be mounted. Block volumes are not affected by this.
explanation: >-
  Each CephFS operation goes through the active metadata server. One that is killed for memory, or by its liveness probe,
  while it replays a long journal starts the replay again and never becomes active.
remedy: Find why the MDS pods do not run, and give them more memory if they are killed. Repair damaged metadata only together with support.
commands:
  - {use: startCephToolbox(ns(object))}
  - run: oc rsh -n {{ ns(object) }} deploy/rook-ceph-tools ceph fs status
    note: Show the state of the metadata servers
verify:
  run: oc get cephcluster -A
  expect: The health is HEALTH_OK.
  within: 10m
references:
  - {title: Ceph's health checks, url: "https://docs.ceph.com/en/latest/rados/operations/health-checks/"}

tests:
  base:
    objects:
      CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {details: {MDS_ALL_DOWN: {message: 1 filesystem is offline}}}}}
  fires:
    - name: offline
      says: [1 filesystem is offline]
  silent:
    - name: failing over just now
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {lastChanged: now-1m}}}
    - name: healthy
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {details: null}}}
