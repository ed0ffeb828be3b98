id: ceph.health-check
title: Ceph reports a failing health check
severity: warning
confidence: possible
is: storage-backend

for: CephCluster.ceph.rook.io
let:
  details: object.status.ceph.details
  codes: "details.map(code, code).sortBy(code, details[code].severity)"
when:
  - object.status.ceph.health in ['HEALTH_WARN', 'HEALTH_ERR']
adjust:
  - {when: object.status.ceph.health == 'HEALTH_ERR', severity: error}
  - {when: "within(object.status.ceph.lastChanged, '10m')", severity: info}
  - {when: "size(codes) > 0 && codes.all(code, code.startsWith(['RECENT_', 'AUTH_INSECURE_', 'POOL_NO_REDUNDANCY']))", severity: info}
echoes: ["Storage cluster is in (error|warning|degraded) state"]
cite: ["codes.map(code, details[code].message)", object.status.ceph.health]

summary: "Ceph reports {{ object.status.ceph.health }}{{ size(codes) > 0 ? ': ' + brief(codes) : '' }}."
explanation: >-
  Each code names one of Ceph's health checks. RECENT_CRASH is history: it stays for two weeks after a daemon crashed,
  unless the report is archived.
remedy: Read the detail, and look the code up in Ceph's list of health checks.
commands:
  - {use: startCephToolbox(ns(object))}
  - run: oc rsh -n {{ ns(object) }} deploy/rook-ceph-tools ceph health detail
    note: Read the detail of each check
verify:
  run: oc get cephcluster -A
  expect: The health is HEALTH_OK.
  within: 10m
references:
  - title: A large OMAP warning for an object gateway's index
    url: https://access.redhat.com/solutions/5703641
    when: details.LARGE_OMAP_OBJECTS != null
  - {title: Ceph's health checks, url: "https://docs.ceph.com/en/latest/rados/operations/health-checks/"}

tests:
  fires:
    - name: a code that no other rule knows
      objects:
        CephCluster.ceph.rook.io rook-ceph/main:
          status: {ceph: {health: HEALTH_WARN, details: {LARGE_OMAP_OBJECTS: {message: 2 large omap objects, severity: HEALTH_WARN}}}}
      says: [LARGE_OMAP_OBJECTS, 2 large omap objects]
      severity: warning
    - name: an old crash is history
      objects:
        CephCluster.ceph.rook.io rook-ceph/main:
          status: {ceph: {health: HEALTH_WARN, details: {RECENT_CRASH: {message: 1 daemons have recently crashed, severity: HEALTH_WARN}}}}
      says: [recently crashed]
      severity: info
    - name: an error
      objects:
        CephCluster.ceph.rook.io rook-ceph/main:
          status: {ceph: {health: HEALTH_ERR, details: {LARGE_OMAP_OBJECTS: {message: 2 large omap objects, severity: HEALTH_WARN}}}}
      severity: error
    - name: a warning that has only just begun
      objects:
        CephCluster.ceph.rook.io rook-ceph/main:
          status:
            ceph:
              health: HEALTH_WARN
              details: {LARGE_OMAP_OBJECTS: {message: 2 large omap objects, severity: HEALTH_WARN}}
              lastChanged: now-2m
      severity: info
  silent:
    - name: healthy
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {health: HEALTH_OK}}}
