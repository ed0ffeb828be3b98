id: registry.storage-full
title: The image registry's storage is full
severity: error
confidence: proven
is: volume
supersedes: [storage.volume-full]

for: cluster
logs:
  full: {pattern: '/registry/[^ ]*: (no space left on device|disk quota exceeded)', namespace: openshift-image-registry}
let:
  lines: ifCollected(hits(full)).filter(line, within(line, '2h'))
  firing: ifCollected(alerts('ImageRegistryStorageFull'))
  config: registryConfig()
when:
  - size(lines) + size(firing) > 0
subjects:
  - ref('PersistentVolumeClaim', 'openshift-image-registry', config.spec.storage.pvc.claim)
  - registryDeployment()
  - config
echoes: ['image-registry\.openshift-image-registry\.svc.*500 Internal Server Error', PushImageToRegistryFailed]
cite: [lines.take(2), firing]

summary: The image registry has run out of space, so pushes and builds fail.
explanation: >-
  Every build and every image pulled through the registry adds layers. Only the pruner removes them, and only those that no
  recent tag or running workload refers to.
remedy: Expand the storage, or prune old images. Check that the nightly pruner is not suspended or failing.
commands:
  - run: oc get imagepruner cluster -o yaml
    note: See whether the nightly pruner is suspended
  - run: oc adm prune images --keep-tag-revisions=3 --keep-younger-than=60m
    note: List what pruning would delete; it deletes only when run with --confirm
warning: The prune command only lists until --confirm is added. Pruned images cannot be brought back.
verify:
  expect: A push succeeds, and the registry no longer logs that it has no space.
  within: 15m
references:
  - title: Runbook for ImageRegistryStorageFull
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-image-registry-operator/ImageRegistryStorageFull.md

tests:
  fires:
    - name: from the log
      logs:
        openshift-image-registry/image-registry-1/registry: 'err.detail="filesystem: mkdir /registry/docker/registry/v2/repositories/shop: no space left on device"'
      says: [run out of space]
  silent:
    - name: pruned since
      logs:
        openshift-image-registry/image-registry-1/registry: 'now-1d err.detail="filesystem: mkdir /registry/docker: no space left on device"'
