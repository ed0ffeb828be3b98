id: storage.lvm-group-failed
title: LVM Storage cannot build or use its volume group
severity: error
confidence: proven
is: storage-backend
supersedes: [generic.failed-phase, generic.failing-condition]

for: LVMCluster.lvm.topolvm.io
let:
  failed: object.status.deviceClassStatuses.flatMap(d, d.nodeStatus).filter(n, n.status in ['Failed', 'Degraded'])
  classes: >-
    object.status.deviceClassStatuses.filter(d, d.nodeStatus.exists(n, n.status in ['Failed', 'Degraded'])).map(d, 'lvms-' + d.name)
  claims: ifCollected(list('PersistentVolumeClaim')).filter(c, c.status.phase == 'Pending' && c.spec.storageClassName in classes)
when:
  - size(failed) > 0
adjust:
  - {when: "within(object, '5m')", severity: info}
subjects: [object, "failed.map(n, get('LVMVolumeGroupNodeStatus.lvm.topolvm.io', ns(object), n.node))"]
affects: [claims, "pods(claims)", "ifCollected(pods(ref('Namespace', ns(object)))).filter(p, name(p).startsWith(['vg-manager', 'topolvm']))"]
cite:
  - failed.map(n, n.reason)
  - failed[0].excluded.flatMap(d, d.reasons).sortBy(r, !r.contains('signature'))
  - failed[0].status

summary: The volume group behind {{ brief(classes) }} is {{ lower(failed[0].status) }} on {{ brief(failed.map(n, n.node)) }}.
explanation: >-
  LVM Storage takes only empty disks. It passes over any with partitions, a filesystem or the group of an earlier install,
  and fails when none is left or a path that it must use is missing. A group that has lost a disk is degraded.
remedy: >-
  Give the node an empty disk, or wipe the intended one. Name disks by /dev/disk/by-path or by-id, since names such as
  /dev/sdb change between boots.
commands:
  - run: oc debug node/{{ failed[0].node }} -- chroot /host lsblk -f
    note: List the node's disks and what is on them
warning: Wiping a disk, by hand or with forceWipeDevicesAndDestroyAllData, destroys what is on it.
verify:
  run: oc get {{ cli(object) }}
  expect: STATUS is Ready.
  within: 5m
references:
  - title: Persistent storage using LVM Storage
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/storage/index#logical-volume-manager-storage"

tests:
  base:
    objects:
      LVMCluster.lvm.topolvm.io openshift-storage/lvms:
        status:
          deviceClassStatuses:
            - name: vg1
              nodeStatus:
                - node: sno
                  status: Failed
                  reason: there were no available devices to create it
                  excluded: [{name: /dev/sdb, reasons: [/dev/sdb has an invalid filesystem signature (xfs) and cannot be used]}]
  fires:
    - name: the disk has an old filesystem
      says: [lvms-vg1 is failed on sno, invalid filesystem signature]
    - name: created two minutes ago
      objects:
        LVMCluster.lvm.topolvm.io openshift-storage/lvms: {metadata: {creationTimestamp: now-2m}}
      severity: info
  silent:
    - name: only the system disk is passed over
      objects:
        LVMCluster.lvm.topolvm.io openshift-storage/lvms:
          status:
            deviceClassStatuses:
              - name: vg1
                nodeStatus:
                  - node: sno
                    status: Ready
                    excluded: [{name: /dev/sda, reasons: [/dev/sda has children block devices and could not be considered]}]
