id: ceph.osd-down
title: Ceph OSDs are down
severity: error
confidence: likely
is: storage-backend
supersedes: [ceph.health-check, ceph.slow-operations, ceph.placement-groups-inactive, ceph.flags-left-set]

for: cluster
let:
  ceph: cephCluster()
  details: ceph.status.ceph.details
  down: cephCheck(ceph, 'OSD_DOWN')
  firing: alerts(['CephOSDDiskNotResponding', 'CephOSDDiskUnavailable', 'CephOSDFlapping'])
  # An OSD that has been marked out no longer counts as down, but its pod still tells.
  osds: cephDaemonsDown(ceph, 'rook-ceph-osd')
  isBlocked: details.PG_AVAILABILITY != null
  claims: cephClaims()
when:
  - down != null || details.PG_DEGRADED != null && size(osds) > 0 || size(firing) > 0
adjust:
  - {when: isBlocked, severity: critical}
  - {when: isCephInDrain(ceph), severity: info}
subjects: ["osds.take(3).map(p, workload(p))", ceph, osds, owners(ceph)]
affects: ["isBlocked ? ref('Namespace', ns(ceph)) : null", "isBlocked ? pods(claims).filter(p, !ready(p)) : null"]
echoes:
  - an operation with the given Volume ID
  - Storage cluster is in (error|warning|degraded) state
  - Data recovery (has been active|is slow)
cite:
  - containers(osds[0]).filter(c, !c.ready && c.restartCount > 0).map(c, lastWords(osds[0], c.name))[0]
  - first(condition(osds[0], 'PodScheduled').message, containers(osds[0]).map(c, c.lastState.terminated.reason).find(r, r == 'OOMKilled'))
  - down
  - first(details.PG_AVAILABILITY.message, details.PG_DEGRADED.message)
  - firing[0]

summary: >-
  Ceph has OSDs down{{ first(osds, null) != null ? ' (' + brief(osds.map(p, workload(p))) + ')' : '' }}.
  {{ isBlocked ? 'Some data has too few copies left to be served, so I/O to it hangs.' : 'Data has fewer copies than it should.' }}
explanation: >-
  Each OSD serves one disk. It goes down with its node, when the disk fails or changes its device name, or when its pod is
  killed for memory. Until all data has its copies again, Rook's disruption budgets block drains in the other failure domains.
remedy: >-
  Find why the OSD's pod does not run, and bring back its node or disk. Replace a failed disk by the documented
  procedure, one at a time.
commands:
  - {use: startCephToolbox(ns(ceph))}
  - run: oc rsh -n {{ ns(ceph) }} deploy/rook-ceph-tools ceph osd tree down
    note: List the OSDs that are down, with their hosts
  - run: oc describe {{ cli(osds[0]) }}
    note: See why the OSD's pod does not run
warning: Removing an OSD while placement groups are inactive or degraded can lose data.
verify:
  run: oc get cephcluster -A
  expect: The health is HEALTH_OK. Copying data back can take longer on a large cluster.
  within: 1h
references:
  - {title: Troubleshooting an OSD's disk, url: "https://access.redhat.com/solutions/5194851"}
  - title: Runbook for CephOSDDiskUnavailable
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephOSDDiskUnavailable.md

tests:
  base:
    objects:
      CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {health: HEALTH_WARN, details: {OSD_DOWN: {message: 1 osds down}}}}}
  fires:
    - name: the OSD's last words come first
      objects:
        Pod rook-ceph/rook-ceph-osd-1:
          metadata: {labels: {app: rook-ceph-osd}}
          status: {containerStatuses: [{name: osd, ready: false, restartCount: 8}]}
      logs:
        rook-ceph/rook-ceph-osd-1/osd/previous: "ERROR: osd init failed: (5) Input/output error"
      says: [Input/output error, 1 osds down]
      subject: Pod rook-ceph/rook-ceph-osd-1
    - name: a drain has just begun
      objects:
        Node worker-0: {spec: {unschedulable: true}}
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {lastChanged: now-5m}}}
      says: [1 osds down]
      severity: info
    - name: too few copies are left
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {details: {PG_AVAILABILITY: {message: 33 pgs inactive}}}}}
      severity: critical
  silent:
    - name: rebalancing with every OSD up
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {details: {OSD_DOWN: null, PG_DEGRADED: {message: 3 pgs degraded}}}}}
