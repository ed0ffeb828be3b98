id: ceph.metadata-cache-oversized
title: A CephFS metadata server outgrows its cache
severity: warning
confidence: proven
is: storage-backend
supersedes: [ceph.health-check]

for: CephCluster.ceph.rook.io
let:
  details: object.status.ceph.details
when:
  - details.MDS_CACHE_OVERSIZED != null
echoes: ["Storage cluster is in (error|warning|degraded) state"]
cite: [details.MDS_CACHE_OVERSIZED.message, details.MDS_CLIENT_RECALL.message]

summary: A CephFS metadata server holds far more than its cache limit, and risks being killed for memory.
explanation: >-
  The cache limit is a share of the MDS pod's memory. Clients that keep millions of files open, or a volume that is
  relabelled at each mount, push it past that limit.
remedy: Raise the memory of the MDS in the StorageCluster's spec.resources, and find the client that holds the most files.
warning: Changing the resources restarts the metadata servers, which pauses CephFS briefly.
verify:
  run: oc get cephcluster -A
  expect: The health is HEALTH_OK.
  within: 10m
references:
  - title: A metadata server uses much memory because a client holds too many capabilities
    url: https://access.redhat.com/solutions/5608691
  - title: Runbook for CephMdsCacheUsageHigh
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephMdsCacheUsageHigh.md

tests:
  fires:
    - name: oversized
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {details: {MDS_CACHE_OVERSIZED: {message: 1 MDSs report oversized cache}}}}}
      says: [oversized cache]
  silent:
    - name: healthy
      objects:
        CephCluster.ceph.rook.io rook-ceph/main: {status: {ceph: {health: HEALTH_OK}}}
