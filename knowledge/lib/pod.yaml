format: 1
expressions:
  # It has a node, and has not started there.
  isStartingOnNode(pod): pod.status.phase == 'Pending' && pod.spec.nodeName != null
  waitsForNetwork(pod): pod.status.phase == 'Pending' && pod.status.podIP == null
  claimsOfPod(pod): >-
    pod.spec.volumes.filter(v, v.persistentVolumeClaim != null).map(v, ref('PersistentVolumeClaim', ns(pod),
    v.persistentVolumeClaim.claimName))
  firstClaimOf(pod): >-
    ref('PersistentVolumeClaim', ns(pod), pod.spec.volumes.find(v, v.persistentVolumeClaim !=
    null).persistentVolumeClaim.claimName)
  # The start of a sentence about its workload: `3 pods of `, or nothing for a pod on its own.
  podsOfPrefix(pod, all): "workload(pod) == pod ? '' : plural(all, 'pod') + ' of '"
