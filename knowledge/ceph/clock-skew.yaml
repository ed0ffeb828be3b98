id: ceph.clock-skew
title: The clocks of Ceph's monitors disagree
severity: warning
confidence: proven
is: storage-backend
supersedes: [ceph.health-check]

for: CephCluster.ceph.rook.io
when:
  - object.status.ceph.details.MON_CLOCK_SKEW != null
echoes: ["Storage cluster is in (error|warning|degraded) state"]
cite:
  - object.status.ceph.details.MON_CLOCK_SKEW.message
  - list('CephStatus')[0].checks.MON_CLOCK_SKEW.detail.map(d, d.message)

summary: The nodes that run Ceph's monitors disagree about the time.
explanation: >-
  Monitors tolerate 50 ms between their clocks. More than that causes needless elections, and a large skew breaks
  authentication. Usually chrony cannot reach its servers, as with the default public pool in a disconnected cluster.
remedy: Give every storage node a reachable NTP server, through a MachineConfig for chrony.
commands:
  - {use: startCephToolbox(ns(object))}
  - run: oc rsh -n {{ ns(object) }} deploy/rook-ceph-tools ceph time-sync-status
    note: Show how far each monitor's clock is off
warning: The MachineConfig reboots every node of its pool.
verify:
  run: oc get cephcluster -A
  expect: The health is HEALTH_OK, once the storage nodes have rebooted with the new settings.
  within: 1h
references:
  - {title: Ceph's health checks, url: "https://docs.ceph.com/en/latest/rados/operations/health-checks/"}

tests:
  fires:
    - name: one monitor is off
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {details: {MON_CLOCK_SKEW: {message: clock skew detected on mon.b}}}}}
      says: [mon.b]
  silent:
    - name: healthy
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {health: HEALTH_OK}}}
