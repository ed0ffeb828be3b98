id: node.inodes-exhausted
title: A filesystem on a node has run out of inodes
severity: error
confidence: proven
is: node-strained
causes: [image-pull, pod-crashing]
supersedes: [node.disk-pressure, node.filesystem-full]

for: Node
let:
  firing: ifCollected(alerts('NodeFilesystemAlmostOutOfFiles')).filter(a, a.labels.instance == name(object))
  reclaims: warnings(object, '30m').filter(e, e.reason == 'EvictionThresholdMet' && e.contains('inodes'))
when:
  - size(firing) > 0 || size(reclaims) > 0
adjust:
  - {when: "!isTrue(object, 'DiskPressure')", severity: warning}
group: "'inodes'"
echoes: ['node\.kubernetes\.io/disk-pressure|had condition: \[DiskPressure|low on resource: inodes']
cite: ["reclaims[0]", "firing[0]"]

summary: "{{ first(firing[0].labels.mountpoint, 'A filesystem') }} on {{ brief(siblings) }} has almost no inodes left, so no file can be created whatever space is free."
explanation: >-
  Each file takes an inode. A container that writes millions of small files to its writable layer or an emptyDir uses
  them up, and everything on the node then fails with "no space left on device".
remedy: Find the directory with the most files, and delete the pod that owns it.
commands:
  - run: oc debug node/{{ name(object) }} -- chroot /host du -x --inodes -d5 -t100000 /var
    note: Find the directories with the most files
warning: Deleting a pod discards its emptyDir volumes and writable layers.
verify:
  run: oc debug node/{{ name(object) }} -- chroot /host df -i /var
  expect: IUse% is below 80%.
  within: 10m
references:
  - {title: Runbook for NodeFilesystemAlmostOutOfFiles, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFilesystemAlmostOutOfFiles.md"}

tests:
  base:
    objects:
      Node worker-0: {}
  fires:
    - name: the alert
      alerts: [{alertname: NodeFilesystemAlmostOutOfFiles, instance: worker-0, mountpoint: /var}]
      says: [/var on worker-0]
      severity: warning
  silent:
    - name: short of bytes instead
      objects:
        Event default/e:
          {type: Warning, reason: EvictionThresholdMet, message: Attempting to reclaim ephemeral-storage, lastTimestamp: now-6m, involvedObject: {kind: Node, name: worker-0}}
