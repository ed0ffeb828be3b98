id: storage.thin-pool-full
title: An LVM thin pool is almost full
severity: error
confidence: proven
is: storage-backend

for: Alert
let:
  claims: ifCollected(list('PersistentVolumeClaim')).filter(c, c.spec.storageClassName == 'lvms-' + first(object.labels.device_class, ''))
when:
  - object.state == 'firing'
  - object.labels.alertname in ['ThinPoolDataUsageAtThresholdCritical', 'ThinPoolMetaDataUsageAtThresholdCritical']
subjects: ["first(list('LVMCluster.lvm.topolvm.io')[0], ref('Node', object.labels.node), ref('Namespace', object.labels['namespace']))"]
affects: ["claims.filter(c, !ready(c))"]
cite: [object]
since: object

summary: >-
  The {{ object.labels.alertname.contains('MetaData') ? 'metadata' : 'data' }} space of an LVM thin pool on
  {{ first(object.labels.node, 'a node') }} is almost used up.
explanation: >-
  Thin volumes may promise ten times the pool's size by default. When the pool fills, writes fail on all of them, though
  each still shows free space. Full metadata can damage the pool beyond repair.
remedy: Add a disk to the device class, or delete volumes and snapshots. Run fstrim to hand back the space of deleted files.
commands:
  - run: oc debug node/{{ object.labels.node }} -- chroot /host lvs -a
    note: See how full the pool is
warning: A deleted volume or snapshot cannot be brought back.
verify:
  expect: The alert {{ object.labels.alertname }} is no longer listed under Observe > Alerting in the web console.
  within: 15m
references:
  - title: Persistent storage using LVM Storage
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/storage/index#logical-volume-manager-storage"

tests:
  fires:
    - name: data
      alerts: [{alertname: ThinPoolDataUsageAtThresholdCritical, severity: critical, node: sno, device_class: vg1}]
      says: [data space of an LVM thin pool on sno]
  silent:
    - name: the earlier warning
      alerts: [{alertname: ThinPoolDataUsageAtThresholdNearFull, severity: warning, node: sno}]
    - name: the alert is only pending
      alerts: [{alertname: ThinPoolDataUsageAtThresholdCritical, severity: critical, state: pending, node: sno, device_class: vg1}]
