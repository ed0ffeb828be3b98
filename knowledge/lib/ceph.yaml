format: 1
expressions:
  # The CephCluster that is unwell, or else the name that OpenShift Data Foundation gives its own, for a fault that only an alert shows.
  cephCluster(): >-
    first(list('CephCluster.ceph.rook.io').find(c, c.status.ceph.health != 'HEALTH_OK'),
    ref('CephCluster.ceph.rook.io', 'openshift-storage', 'ocs-storagecluster-cephcluster'))
  # The message of one of Ceph's health checks, from the CephCluster or from `ceph health detail`.
  cephCheck(ceph, code): first(ceph.status.ceph.details[code].message, ifCollected(list('CephStatus'))[0].checks[code].summary.message)
  cephClaims(): list('PersistentVolumeClaim').filter(c, c.spec.storageClassName.contains('ceph'))
  cephDaemonsDown(ceph, app): list('Pod', ns(ceph)).filter(p, label(p, 'app') == app && !ready(p) && !finished(p))
  # A drain takes a node's daemons down for some minutes on purpose.
  isCephInDrain(ceph): within(ceph.status.ceph.lastChanged, '30m') && list('Node').exists(n, n.spec.unschedulable == true)
steps:
  # Rook without OpenShift Data Foundation has no StorageCluster, and its toolbox is deployed by hand.
  startCephToolbox(home):
    - run: oc patch storagecluster ocs-storagecluster -n {{ home }} --type merge -p '{"spec":{"enableCephTools":true}}'
      when: home != 'rook-ceph'
      note: Start Ceph's toolbox pod
