id: registry.storage-not-writable
title: The image registry cannot write to its storage
severity: error
confidence: likely
is: volume
causes: [image-pull]

for: cluster
logs:
  refused:
    pattern: '/registry/[^ ]*: (permission denied|read-only file system|stale (NFS )?file handle)|s3aws: (AccessDenied|InvalidAccessKeyId|SignatureDoesNotMatch|NoSuchBucket)'
    namespace: openshift-image-registry
let:
  lines: ifCollected(hits(refused)).filter(line, within(line, '2h'))
  firing: ifCollected(alerts('ImageRegistryStorageReadOnly'))
  config: registryConfig()
  isBucket: lines.contains('s3aws')
  registry: registryDeployment()
  isDown: registry.metadata != null && replicas(registry).ready == 0
  # An image whose push was refused is then not found by the pods that want it.
  unpushed: >-
    (captureAll(lines, r'vars\.name="?([\w./-]+)').map(r, 'image-registry.openshift-image-registry.svc:5000/' + r + ':')
    + ifCollected(list('Build.build.openshift.io')).filter(b, b.status.reason == 'PushImageToRegistryFailed').map(b, b.status.outputDockerImageReference))
    .filter(image, image.startsWith('image-registry.openshift-image-registry.svc'))
when:
  - size(lines) + size(firing) > 0
subjects:
  - registry
  - ref('PersistentVolumeClaim', 'openshift-image-registry', config.spec.storage.pvc.claim)
  - config
affects: ["ifCollected(list('Pod')).filter(p, p.status.phase == 'Pending' && p.spec.containers.exists(c, c.image.startsWith(unpushed)))"]
echoes: ['image-registry\.openshift-image-registry\.svc.*500 Internal Server Error', PushImageToRegistryFailed]
cite: [lines.take(2), firing]

summary: >-
  The image registry's storage refuses {{ lines.contains(['InvalidAccessKeyId', 'SignatureDoesNotMatch']) ? 'its access keys' : 'its writes' }}, so
  {{ isDown ? 'it has no ready pod, and pulls fail as well as pushes' : 'pushes and builds fail with HTTP 500' }}.
explanation: >-
  The registry runs as an arbitrary user, and NFS ignores the group that the pod asks for, so an export owned by root is
  closed to it. A disk turns read-only after I/O errors, and a bucket refuses keys that were rotated. The operator can look
  healthy throughout.
remedy: >-
  {{ isBucket ? "Check that the bucket exists, and restore its policy or renew the registry's keys."
  : "Make the export writable for the registry's user or group, or repair the volume." }} Then restart the registry.
commands:
  - run: oc get {{ cli(config) }} -o jsonpath='{.spec.storage}'
    when: isBucket
    note: Read the bucket's settings
  - run: oc rsh -n openshift-image-registry deployment/image-registry sh -c 'id; ls -ld /registry'
    when: "!isBucket"
    note: Compare the registry's user with the owner of its directory
  - run: oc rollout restart deployment/image-registry -n openshift-image-registry
    note: Restart the registry, once the storage is corrected
verify:
  expect: The registry's pods are ready, and a push succeeds.
  within: 5m
references:
  - title: Runbook for ImageRegistryStorageReadOnly
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-image-registry-operator/ImageRegistryStorageReadOnly.md

tests:
  fires:
    - name: an NFS export owned by root
      logs:
        openshift-image-registry/image-registry-1/registry: 'level=error msg="response completed with error" err.detail="filesystem: mkdir /registry/docker: permission denied"'
      says: [permission denied]
    - name: a bucket refuses it
      logs:
        openshift-image-registry/image-registry-1/registry: 'level=error err.detail="s3aws: AccessDenied: Access Denied"'
      says: [restore its policy]
    - name: revoked keys have brought it down
      objects:
        Deployment openshift-image-registry/image-registry: {spec: {replicas: 2}, status: {unavailableReplicas: 2}}
      logs:
        openshift-image-registry/image-registry-1/registry: 'level=error err.detail="s3aws: InvalidAccessKeyId"'
      says: [refuses its access keys, no ready pod]
  silent:
    - name: a client lacks a role
      logs:
        openshift-image-registry/image-registry-1/registry: 'level=error msg="OpenShift access denied: no opinion"'
