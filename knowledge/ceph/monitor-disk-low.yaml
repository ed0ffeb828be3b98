id: ceph.monitor-disk-low
title: A Ceph monitor is running out of disk
severity: warning
confidence: proven
is: storage-backend
supersedes: [ceph.health-check]

for: CephCluster.ceph.rook.io
let:
  details: object.status.ceph.details
when:
  - details.MON_DISK_LOW != null || details.MON_DISK_CRIT != null
adjust:
  - {when: details.MON_DISK_CRIT != null, severity: error}
echoes: ["Storage cluster is in (error|warning|degraded) state"]
cite: [details.MON_DISK_CRIT.message, details.MON_DISK_LOW.message]

summary: The filesystem that holds a Ceph monitor's store is short of space. The monitor stops when it is nearly full.
explanation: >-
  Ceph warns when less than 30% is free, and a monitor shuts down at 5%. With local devices the store is in /var/lib/rook
  on the node's root disk, which it shares with images and logs. It also grows while placement groups are not clean.
remedy: Free space on the monitor's node or grow its volume.
commands:
  - run: oc get pods -n {{ ns(object) }} -l app=rook-ceph-mon -o wide
    note: Find the monitor's node
verify:
  run: oc get cephcluster -A
  expect: The health is HEALTH_OK.
  within: 10m
references:
  - {title: Ceph's health checks, url: "https://docs.ceph.com/en/latest/rados/operations/health-checks/"}

tests:
  fires:
    - name: low on space
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {details: {MON_DISK_LOW: {message: mon a is low on available space}}}}}
      says: [mon a is low]
      severity: warning
    - name: nearly none left
      objects:
        CephCluster.ceph.rook.io rook-ceph/main:
          status:
            ceph:
              details:
                MON_DISK_LOW: {message: mon a is low on available space}
                MON_DISK_CRIT: {message: mon a is very low on available space}
      severity: error
  silent:
    - name: healthy
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {health: HEALTH_OK}}}
