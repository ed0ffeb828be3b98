id: node.disk-failing
title: A node's disk returns errors, or its filesystem has shut down
severity: error
confidence: likely
is: node-strained
causes: [image-pull, pod-crashing]

for: Node
logs:
  kubelet: {pattern: '/var/(lib/containers|lib/kubelet|log/pods)\S*: (input/output error|read-only file system|structure needs cleaning)', unit: kubelet}
  crio: {pattern: '/var/lib/containers\S*: (input/output error|read-only file system|structure needs cleaning)', unit: crio}
  kernel: {pattern: 'I/O error, dev|Metadata corruption detected|Shutting down filesystem|Remounting filesystem read-only', unit: dmesg}
let:
  unwell: unreadyPodsOn(object)
  rejected: ifCollected(pods(object)).filter(p, p.status.phase == 'Failed' && p.status.message != null && within(p, '1h'))
  # A path under a pod's volumes is on other storage.
  volumePaths: "['/volumes/', '/plugins/', '/volume-subpaths/']"
  lines: ifCollected(hits(kubelet, object) + hits(crio, object)).filter(l, count(l, '30m') >= 3 && !l.contains(volumePaths))
  refusals: >-
    (ifCollected(warnings([object] + unwell, '30m')) + rejected.map(p, p.status.message))
    .filter(e, e.matches(r'/var/(lib/containers|lib/kubelet|log/pods)\S*: (input/output error|read-only file system|structure needs cleaning)') && !e.contains(volumePaths))
when:
  - size(lines) > 0 || size(refusals) > 0
echoes: ['/var/(lib/containers|lib/kubelet|log/pods)\S*: (input/output error|read-only file system)']
cite: [lines.take(2), refusals.take(2), "hits(kernel, object)"]

summary: The kubelet or CRI-O on {{ name(object) }} cannot read or write the node's own disk.
explanation: >-
  When a disk fails or its datastore goes away, XFS shuts the filesystem down to protect it, and every later access fails
  even if the storage returns. Running containers may carry on for a while, but none can start.
remedy: Cordon the node, which may still look ready. Repair the disk or its storage path, then reboot it. If the filesystem does not mount, repair it or replace the node.
commands:
  - run: ssh core@{{ name(object) }} sudo dmesg -T --level=err,crit,alert
    note: Read the kernel's errors
  - run: oc adm cordon {{ name(object) }}
    note: Keep new pods away from the node
  - run: oc adm uncordon {{ name(object) }}
    note: Let pods run on it again, only once the disk is repaired and the node has rebooted
warning: Repairing a filesystem can discard data. Back it up first. On a control-plane node, replace the etcd member only if it does not start afterwards.
verify:
  run: oc get pods -A --field-selector spec.nodeName={{ name(object) }}
  expect: New pods start on the node, and the kernel logs no more I/O errors.
  within: 15m
references:
  - {title: Runbook for KubeNodeNotReady, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeNodeNotReady.md"}

tests:
  base:
    objects:
      Node worker-0: {}
  fires:
    - name: the root disk is gone
      journals:
        worker-0/kubelet: "9x open /var/log/pods/shop_api_1/c/0.log: input/output error"
      says: [input/output error]
    - name: only the node's events show it
      objects:
        Event default/gc:
          {type: Warning, reason: ImageGCFailed, lastTimestamp: now-2m, involvedObject: {kind: Node, name: worker-0},
           message: "open /var/lib/containers/storage/overlay-images/images.lock: read-only file system"}
      says: [read-only file system]
    - name: the kubelet turns pods away
      objects:
        Pod shop/web:
          metadata: {creationTimestamp: now-5m}
          spec: {nodeName: worker-0}
          status: {phase: Failed, message: "Pod was rejected: open /var/lib/kubelet/device-plugins/.8: read-only file system"}
      says: [Pod was rejected]
    - name: CRI-O meets it, and the kernel says why
      journals:
        worker-0/kubelet: started
        worker-0/crio: "9x write /var/lib/containers/storage/x: input/output error"
        worker-0/dmesg: I/O error, dev sda, sector 81920
      says: [dev sda]
  silent:
    - name: one pod's network volume
      journals:
        worker-0/kubelet: "9x stat /var/lib/kubelet/pods/1/volumes/kubernetes.io~nfs/data: input/output error"
