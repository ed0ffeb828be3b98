id: ceph.too-few-osds
title: Ceph has too few OSDs to store anything
severity: error
confidence: likely
is: storage-backend
supersedes: [ceph.health-check, ceph.slow-operations, ceph.placement-groups-inactive]

for: CephCluster.ceph.rook.io
logs:
  skipped:
    pattern: 'skipping (device|osd\.\d+).*(different ceph cluster|contains a filesystem|Has BlueStore|Insufficient space|LVM detected)'
    pod: rook-ceph-osd-prepare-*
let:
  ceph: object
  preparers: list('Pod', ns(ceph)).filter(p, name(p).startsWith('rook-ceph-osd-prepare-'))
  claims: cephClaims()
  isReinstall: ifCollected(hits(skipped, preparers)).contains('different ceph cluster')
when:
  - ceph.status.ceph.details.TOO_FEW_OSDS != null
  - "!within(ceph, '20m')"
adjust:
  - {when: isReinstall, confidence: proven}
subjects: [ceph, owners(ceph)]
affects: ["ref('Namespace', ns(ceph))", "pods(claims).filter(p, !ready(p))"]
echoes:
  - an operation with the given Volume ID
  - provision volume with StorageClass .?"[^"]*ceph
  - low-level IO error
  - Storage cluster is in (error|warning|degraded) state
cite:
  - hits(skipped, preparers).take(2)
  - preparers.filter(p, p.status.phase != 'Succeeded').take(2).map(p, first(lastWords(p), condition(p, 'PodScheduled').message))
  - ceph.status.ceph.details.TOO_FEW_OSDS.message

summary: >-
  Ceph has fewer OSDs than its pools have replicas, because
  {{ isReinstall ? 'its disks still hold the OSDs of an earlier Ceph cluster' : 'disks were not found or were passed over' }}.
explanation: >-
  Rook makes an OSD only from an empty disk. It passes over one with partitions, a filesystem, or the label of an earlier
  Ceph cluster, which a reinstall leaves behind.
remedy: Read in the prepare pods' logs why each disk was passed over. Wipe those that are meant for Ceph, then restart the Rook operator.
commands:
  - run: oc logs -n {{ ns(ceph) }} -l app=rook-ceph-osd-prepare --tail=50
    note: Read why each disk was passed over
warning: Wiping a disk destroys whatever it holds, including an earlier Ceph cluster's data.
verify:
  run: oc get pods -n {{ ns(ceph) }} -l app=rook-ceph-osd
  expect: There is a ready pod for each disk.
  within: 15m
references:
  - {title: No OSD starts although its prepare job completed, url: "https://access.redhat.com/solutions/6910101"}
  - {title: No OSDs on disks left by an earlier cluster, url: "https://github.com/rook/rook/issues/9379"}

tests:
  base:
    objects:
      CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {details: {TOO_FEW_OSDS: {message: OSD count 0 < osd_pool_default_size 3}}}}}
      Pod rook-ceph/rook-ceph-osd-prepare-a: {status: {phase: Succeeded}}
    logs:
      rook-ceph/rook-ceph-osd-prepare-a/provision: 'cephosd: skipping device "sdb" because it contains a filesystem "ext4"'
  fires:
    - name: the disk was not empty
      says: [contains a filesystem, OSD count 0]
    - name: the disk is left from an earlier install
      logs:
        rook-ceph/rook-ceph-osd-prepare-a/provision: 'cephosd: skipping osd.0: "4b1c" belonging to a different ceph cluster "0e2f"'
      says: [an earlier Ceph cluster]
      confidence: proven
  silent:
    - name: still being installed
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {metadata: {creationTimestamp: now-5m}}
    - name: enough other disks were found
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {details: null}}}
