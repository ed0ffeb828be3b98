format: 1
expressions:
  # CDI names the pod after the DataVolume, or after the claim's uid when it fills a temporary claim first.
  importersOf(volume, claim): >-
    ifCollected(list('Pod', ns(volume))).filter(p, name(p) in ['importer-' + name(volume), 'importer-prime-' +
    first(claim.metadata.uid, '')])
  machinesUsing(volume): >-
    ifCollected(list('VirtualMachine.kubevirt.io', ns(volume))).filter(m, m.spec.template.spec.volumes.exists(v, v.dataVolume.name
    == name(volume)))
  mustLeaveNode(instance, node): node.spec.unschedulable == true || instance.status.evacuationNodeName != null
