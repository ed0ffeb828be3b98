id: ceph.login-refused
title: Ceph's monitors refuse the operator's login
severity: error
confidence: proven
is: storage-backend
supersedes: [ceph.health-check]

for: CephCluster.ceph.rook.io
let:
  failure: object.status.ceph.details.error.message
when:
  - failure.contains(['errno 13', 'RADOS permission denied'])
subjects: [object, owners(object)]
cite: [failure]

summary: Ceph answers, but refuses the Rook operator's key, so the operator can neither read its health nor manage it.
explanation: >-
  The operator logs in with the key in the Secret rook-ceph-mon. That key stops working when the Secret is restored from another
  cluster, or the key is changed in Ceph alone. The monitors have answered, and volumes use other keys, so they may be working.
remedy: >-
  Find out when the Secret rook-ceph-mon or the key in Ceph was changed, and put the key that Ceph holds back in the Secret. For an
  external cluster, export its connection details again.
commands:
  - run: oc get pods -n {{ ns(object) }} -l app=rook-ceph-mon
    note: Check that the monitors are ready
  - run: oc logs -n {{ ns(object) }} deployment/rook-ceph-operator --tail=100
    note: Read when the refusals began
warning: Do not delete that Secret or rebuild the monitors. The Secret also holds the cluster's identity.
verify:
  run: oc get cephcluster -A
  expect: The health is HEALTH_OK.
  within: 10m
references:
  - {title: Rotating Ceph's keys in Rook, url: "https://github.com/rook/rook/blob/master/Documentation/Storage-Configuration/Advanced/cephx-key-rotation.md"}

tests:
  fires:
    - name: a wrong key
      objects:
        CephCluster.ceph.rook.io rook-ceph/main:
          status: {ceph: {health: HEALTH_ERR, details: {error: {message: "failed to get status. [errno 13] RADOS permission denied"}}}}
      says: [permission denied]
  silent:
    - name: no answer at all
      objects:
        CephCluster.ceph.rook.io rook-ceph/main:
          status: {ceph: {health: HEALTH_ERR, details: {error: {message: "failed to get status. . timed out: exit status 1"}}}}
