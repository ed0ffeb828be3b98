id: ceph.quorum-lost
title: Ceph's monitors have no quorum, or cannot be reached
severity: critical
confidence: likely
is: storage-backend
supersedes: [ceph.health-check, ceph.monitor-down]

for: cluster
let:
  ceph: cephCluster()
  unanswered: ceph.status.ceph.details.error.message
  firing: alerts(['CephMonQuorumLost'])
  monitors: cephDaemonsDown(ceph, 'rook-ceph-mon')
  claims: cephClaims()
when:
  # Rook starts every failed status call with "failed to get status", so only the rest of the message tells a silence from a refusal.
  - unanswered.contains(['timed out', 'errno 110']) || size(firing) > 0
adjust:
  - {when: "within(ceph, '20m')", severity: info}
subjects: [ceph, "monitors.map(p, workload(p))", monitors, owners(ceph)]
affects: ["ref('Namespace', ns(ceph))", "pods(claims).filter(p, !ready(p))"]
echoes:
  - an operation with the given Volume ID
  - provision volume with StorageClass .?"[^"]*ceph
  - low-level IO error
  - Storage cluster is in (error|warning|degraded) state
cite:
  - monitors.take(2).map(p, first(lastWords(p), condition(p, 'PodScheduled').message))
  - unanswered
  - firing

summary: >-
  Ceph's monitors do not answer, which suggests that they have lost quorum.
  {{ first(monitors, null) != null ? 'Not ready: ' + brief(monitors) + '.' : '' }}
explanation: >-
  Ceph needs a majority of its monitors. Without one no client can connect, and every volume stalls. Monitors are bound
  to their node or volume, so two lost nodes are enough. A network fault between the operator and the monitors looks the same.
remedy: Bring back the monitors' nodes and volumes. Rebuild the quorum from one monitor only together with support.
commands:
  - run: oc get deployments,pods -n {{ ns(ceph) }} -l app=rook-ceph-mon -o wide
    note: See which monitors have no ready pod
warning: Never delete a monitor's data or claim while there is no quorum.
verify:
  run: oc get cephcluster -A
  expect: The health is no longer HEALTH_ERR.
  within: 10m
references:
  - {title: Restoring Ceph monitor quorum, url: "https://access.redhat.com/solutions/5898541"}

tests:
  fires:
    - name: the operator gets no status
      objects:
        CephCluster.ceph.rook.io rook-ceph/main:
          status: {ceph: {health: HEALTH_ERR, details: {error: {message: "failed to get status. . timed out: exit status 1"}}}}
      says: [failed to get status]
    - name: being installed
      objects:
        CephCluster.ceph.rook.io rook-ceph/main:
          status: {ceph: {health: HEALTH_ERR, details: {error: {message: "failed to get status. . timed out: exit status 1"}}}}
          metadata: {creationTimestamp: now-5m}
      severity: info
  silent:
    - name: one monitor of three is down
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {health: HEALTH_WARN, details: {MON_DOWN: {message: "1/3 mons down, quorum a,b"}}}}}
    - name: the monitors answer, and refuse the operator's login
      objects:
        CephCluster.ceph.rook.io rook-ceph/main:
          status: {ceph: {health: HEALTH_ERR, details: {error: {message: "failed to get status. [errno 13] RADOS permission denied"}}}}
