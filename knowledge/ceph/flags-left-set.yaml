id: ceph.flags-left-set
title: Ceph maintenance flags are still set
severity: warning
confidence: proven
is: storage-backend
supersedes: [ceph.health-check]

for: CephCluster.ceph.rook.io
let:
  flags: first(object.status.ceph.details.OSDMAP_FLAGS.message, object.status.ceph.details.OSD_FLAGS.message)
when:
  - flags != null
adjust:
  - {when: "flags.contains('pause')", severity: critical}
  - {when: "list('Node').exists(n, n.spec.unschedulable == true)", severity: info}
echoes: ["Storage cluster is in (error|warning|degraded) state"]
cite: [flags]

summary: "Ceph has maintenance flags set, which {{ flags.contains('pause') ? 'stop all I/O' : 'keep it from looking after its data' }}."
explanation: >-
  Flags such as noout and norebalance are set for planned work, and Rook sets noout on a failure domain during a drain.
  Left in place, they keep Ceph from restoring copies after the next failure.
remedy: If no maintenance is under way, unset each flag with `ceph osd unset`.
commands:
  - {use: startCephToolbox(ns(object))}
  - run: oc rsh -n {{ ns(object) }} deploy/rook-ceph-tools ceph health detail
    note: List the flags, and the OSDs that they are set on
  - run: oc rsh -n {{ ns(object) }} deploy/rook-ceph-tools ceph osd unset FLAG
    when: object.status.ceph.details.OSDMAP_FLAGS != null
    note: Unset a flag, only if no maintenance is under way
    fill: {FLAG: "each flag that is listed, such as noout"}
verify:
  run: oc get cephcluster -A
  expect: The health is HEALTH_OK.
  within: 10m
references:
  - {title: Ceph's health checks, url: "https://docs.ceph.com/en/latest/rados/operations/health-checks/"}

tests:
  fires:
    - name: forgotten
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {details: {OSDMAP_FLAGS: {message: noout flag(s) set}}}}}
      says: [noout]
      severity: warning
    - name: all I/O is paused
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {details: {OSDMAP_FLAGS: {message: "pauserd,pausewr flag(s) set"}}}}}
      severity: critical
    - name: set for a drain
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {details: {OSDMAP_FLAGS: {message: noout flag(s) set}}}}}
        Node worker-0: {spec: {unschedulable: true}}
      severity: info
  silent:
    - name: healthy
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {health: HEALTH_OK}}}
