id: node.disk-pressure
title: A node's disk is so full that the kubelet evicts pods
severity: error
confidence: proven
is: node-strained
supersedes: [node.filesystem-full]

for: Node
let:
  pressure: condition(object, 'DiskPressure')
  signs: warnings(object, '30m').filter(e, e.reason in ['FreeDiskSpaceFailed', 'ImageGCFailed'])
  # Each round of evictions frees just enough to clear the condition for a while.
  reclaims: warnings(object, '15m').filter(e, e.reason == 'EvictionThresholdMet' && e.contains('ephemeral-storage') && repeats(e) >= 3)
  evicted: >-
    pods(object).filter(p, p.status.reason == 'Evicted' && p.status.message.contains(['low on resource: ephemeral-storage', 'DiskPressure']))
when:
  - pressure.status == 'True' || size(reclaims) > 0
adjust:
  - {when: pressure.status != 'True', severity: warning}
group: "'disk'"
affects: [evicted]
echoes: ['node\.kubernetes\.io/disk-pressure|had condition: \[DiskPressure|low on resource: ephemeral-storage']
cite:
  - "pressure.status == 'True' ? pressure : null"
  - "reclaims[0]"
  - evicted.map(p, p.status.message).sortBy(m, !m.contains('low on resource')).take(1)
  - "signs[0]"
  - alerts(['NodeFilesystemAlmostOutOfSpace', 'NodeFilesystemSpaceFillingUp']).find(a, a.labels.instance == name(object))
since: "pressure.status == 'True' ? pressure : null"

summary: The kubelet has disk pressure on {{ brief(siblings) }}, where it evicts pods and turns new ones away.
explanation: >-
  By default the kubelet acts when under 10% of its filesystem, or 15% of the image filesystem, is free; both are /var on
  most nodes. It removes unused images first. If that frees nothing, the space is held by container logs, emptyDir volumes,
  writable layers or files outside Kubernetes. Prometheus without a volume claim is a common one.
remedy: Find what fills /var and remove it, or grow the disk. Then delete the evicted pods, which are kept only as a record.
commands:
  - run: oc debug node/{{ name(object) }} -- chroot /host du -xh -d3 -t1G /var
    note: Find what fills /var
  - run: oc debug node/{{ name(object) }} -- chroot /host crictl rmi --prune
    note: Remove unused images, only if they fill the disk and can be pulled again
  - run: oc get pods -A --field-selector {{ 'status.phase=Failed,spec.nodeName=' + name(object) }}
    note: List the evicted pods
warning: Pruned images must be pulled again, so check first that their registry can be reached.
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions[?(@.type=="DiskPressure")].status}'
  expect: It prints False. The kubelet waits five minutes before it says so.
  within: 10m
references:
  - {title: Disk pressure on a node, url: "https://access.redhat.com/solutions/6738851"}
  - {title: Runbook for NodeFilesystemAlmostOutOfSpace, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFilesystemAlmostOutOfSpace.md"}

tests:
  base:
    objects:
      Node worker-0: {status: {conditions: [{type: DiskPressure, status: "False"}]}}
      Pod shop/api: {spec: {nodeName: worker-0}, status: {phase: Failed, reason: Evicted, message: "The node was low on resource: ephemeral-storage."}}
  fires:
    - name: under pressure now
      objects:
        Node worker-0: {status: {conditions: [{type: DiskPressure, status: "True", message: kubelet has disk pressure}]}}
      says: [low on resource]
      severity: error
    - name: between two rounds of evictions
      objects:
        Event default/e:
          {type: Warning, reason: EvictionThresholdMet, message: Attempting to reclaim ephemeral-storage, count: 9, lastTimestamp: now-6m, involvedObject: {kind: Node, name: worker-0}}
      severity: warning
  silent:
    - name: an evicted pod left from before
