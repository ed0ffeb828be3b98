format: 1
expressions:
  # What the machine config daemon records on its node.
  mcoState(node): annotation(node, 'machineconfiguration.openshift.io/state')
  mcoReason(node): annotation(node, 'machineconfiguration.openshift.io/reason')
  mcoCurrentConfig(node): annotation(node, 'machineconfiguration.openshift.io/currentConfig')
  mcoDesiredConfig(node): annotation(node, 'machineconfiguration.openshift.io/desiredConfig')
  # Whether the daemon has given up. The reason stays on the node after a recovery, so it means nothing without this.
  mcoDegraded(node): mcoState(node) in ['Degraded', 'Unreconcilable']
  mcoDaemon(node): pods(node).filter(p, startsWith(name(p), 'machine-config-daemon'))
  # The MachineConfigs that someone wrote, as opposed to those that the controller generates or renders.
  writtenMachineConfigs(): >-
    ifCollected(list('MachineConfig')).filter(m, !startsWith(name(m), 'rendered-')
    && annotation(m, 'machineconfiguration.openshift.io/generated-by-controller-version') == null)
  # The recent lines about evictions from this node, the most frequent first. The controller's log serves all nodes, and a daemon's only its own.
  evictionsFrom(node, lines): >-
    lines.filter(l, within(l, '30m') && (!startsWith(name(l.writer), 'machine-config-daemon') || l.writer.spec.nodeName == name(node))
    && first(ref('Pod', first(l.project, '-'), l.pod).spec.nodeName, name(node)) == name(node)).sortBy(l, -l.count)
  # Whether the pod's budget protects a quorum or running data, so that deleting the pod can do lasting harm.
  guardsData(pod): >-
    startsWith(name(pod), ['rook-ceph-', 'virt-launcher-']) || ns(pod) == 'openshift-etcd' || contains(name(pod), '-guard-')
