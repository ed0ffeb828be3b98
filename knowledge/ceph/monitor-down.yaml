id: ceph.monitor-down
title: A Ceph monitor is down
severity: error
confidence: likely
is: storage-backend
supersedes: [ceph.health-check]

for: cluster
let:
  ceph: cephCluster()
  down: cephCheck(ceph, 'MON_DOWN')
  firing: alerts(['CephMonQuorumAtRisk'])
  monitors: cephDaemonsDown(ceph, 'rook-ceph-mon')
when:
  - down != null || size(firing) > 0
adjust:
  - {when: isCephInDrain(ceph), severity: info}
subjects: ["monitors.map(p, workload(p))", ceph, monitors]
echoes: ["Storage cluster is in (error|warning|degraded) state"]
cite:
  - first(lastWords(monitors[0]), condition(monitors[0], 'PodScheduled').message)
  - down
  - firing

summary: A Ceph monitor is out of quorum. Storage still works, but with three monitors the loss of another stops it.
explanation: >-
  A monitor goes down with its node, when its disk fills, or when its store is damaged. Rook replaces it after ten minutes,
  but only if another node in the same failure domain can take it.
remedy: Bring back the monitor's node, or give Rook another storage node in that failure domain. Drain no other storage node meanwhile.
commands:
  - run: oc get deployments,pods -n {{ ns(ceph) }} -l app=rook-ceph-mon -o wide
    note: See which monitor has no ready pod
verify:
  run: oc get cephcluster -A
  expect: The health is HEALTH_OK.
  within: 10m
references:
  - {title: Restoring Ceph monitor quorum, url: "https://access.redhat.com/solutions/5898541"}
  - title: Runbook for CephMonQuorumAtRisk
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephMonQuorumAtRisk.md

tests:
  fires:
    - name: one of three
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {health: HEALTH_WARN, details: {MON_DOWN: {message: "1/3 mons down, quorum a,b"}}}}}
      says: [1/3 mons down]
    - name: a drain has just begun
      objects:
        CephCluster.ceph.rook.io rook-ceph/main:
          status: {ceph: {health: HEALTH_WARN, details: {MON_DOWN: {message: "1/3 mons down, quorum a,b"}}, lastChanged: now-5m}}
        Node worker-0: {spec: {unschedulable: true}}
      severity: info
  silent:
    - name: healthy
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {health: HEALTH_OK}}}
