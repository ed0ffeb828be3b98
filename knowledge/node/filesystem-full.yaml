id: node.filesystem-full
title: A filesystem on a node is full
severity: error
confidence: likely
is: node-strained
causes: [image-pull, pod-crashing, static-pod]

for: Node
logs:
  kubelet: {pattern: '(/var/lib/(containers|kubelet)|/var/(log|tmp)|/run|/etc)/\S*: no space left on device', unit: kubelet}
  crio: {pattern: 'no space left on device', unit: crio}
  etcd: {pattern: 'no space left on device', namespace: openshift-etcd}
let:
  unwell: pods(object).filter(p, !finished(p) && !ready(p))
  # A path under a pod's volumes is that volume's space, not the node's.
  lines: >-
    ifCollected(hits(kubelet, object) + hits(crio, object) + hits(etcd, unwell.filter(p, ns(p) == 'openshift-etcd')))
    .filter(l, within(l, '30m') && !l.contains(['/volumes/', 'inotify', 'cgroup']))
  refusals: >-
    ifCollected(warnings(unwell, '30m')).filter(e, e.contains('no space left on device') && !e.contains(['/volumes/', 'inotify', 'cgroup'])
    && e.reason in ['Failed', 'FailedCreatePodSandBox'])
  firing: ifCollected(alerts('NodeFilesystemAlmostOutOfSpace')).filter(a, a.labels.instance == name(object) && !a.labels.mountpoint.contains('/pods/'))
when:
  - size(lines + refusals) > 0 || firing.exists(a, a.labels.mountpoint in ['/', '/sysroot', '/var', '/var/lib/containers', '/var/lib/etcd', '/var/lib/kubelet'])
adjust:
  - {when: size(lines + refusals) == 0, severity: warning, confidence: possible}
group: "'space'"
subjects: [object, "lines.map(l, l.writer)"]
echoes: ['(/var/(lib/containers|lib/etcd|log|tmp)|/run)/\S*: no space left on device']
cite: [lines.take(2), "refusals[0]", "firing[0]"]

summary: >-
  {{ first(firing[0].labels.mountpoint, 'A filesystem') }} on {{ brief(siblings) }}
  {{ size(lines + refusals) > 0 ? 'has no space left, and writes to it fail' : 'is almost out of space' }}.
explanation: >-
  The kubelet protects only its own filesystem and the image store, and only by evicting pods. It cannot free a separate
  etcd disk or /run, nor space taken by core dumps, backups and logs on the host. Once writes fail, images cannot be
  pulled, containers cannot start, and an etcd member exits. A filesystem out of inodes gives the same error.
remedy: Find the full filesystem and what fills it. Remove that, or grow the disk.
commands:
  - run: oc debug node/{{ name(object) }} -- chroot /host df -h --output=target,pcent,ipcent -x overlay
    note: See which filesystem is out of space or of inodes
  - run: oc debug node/{{ name(object) }} -- chroot /host du -xh -d3 -t1G /var
    note: Find what fills /var
warning: Never delete files under /var/lib/etcd/member to make room.
verify:
  run: oc debug node/{{ name(object) }} -- chroot /host df -h --output=target,pcent,ipcent -x overlay
  expect: Every filesystem is below 80%.
  within: 5m
references:
  - {title: "Which file systems the kubelet watches, and when it evicts", url: "https://access.redhat.com/articles/4766521"}
  - {title: Runbook for NodeFilesystemAlmostOutOfSpace, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFilesystemAlmostOutOfSpace.md"}

tests:
  base:
    objects:
      Node master-0: {}
  fires:
    - name: the runtime cannot write
      files:
        host_service_logs/masters/crio_service.log: "Jun 01 11:59:00.000000 master-0 crio[1]: write /var/lib/containers/storage/overlay-layers/.tmp-layers.json1: no space left on device"
      severity: error
    - name: the alert alone
      alerts: [{alertname: NodeFilesystemAlmostOutOfSpace, instance: master-0, mountpoint: /var}]
      says: [/var on master-0]
      severity: warning
      confidence: possible
    - name: the kubelet cannot write
      files:
        host_service_logs/masters/crio_service.log: ""
      journals:
        master-0/kubelet: "mkdir /var/log/pods/shop_api_1: no space left on device"
    - name: etcd cannot write
      objects:
        Pod openshift-etcd/etcd-master-0:
          spec: {nodeName: master-0}
          status: {phase: Running, conditions: [{type: Ready, status: "False"}]}
      files:
        host_service_logs/masters/crio_service.log: ""
      logs:
        openshift-etcd/etcd-master-0/etcd: "write /var/lib/etcd/member/wal/0.tmp: no space left on device"
  silent:
    - name: a pod's own volume is full
      journals:
        master-0/kubelet: "mkdir /var/lib/kubelet/pods/1/volumes/kubernetes.io~csi/data/mount/x: no space left on device"
    - name: a small filesystem that no container needs
      alerts: [{alertname: NodeFilesystemAlmostOutOfSpace, severity: critical, instance: master-0, mountpoint: /boot}]
