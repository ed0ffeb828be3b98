id: storage.attachment-failed
title: A storage driver cannot attach or detach a volume
severity: error
confidence: likely
is: volume

for: VolumeAttachment
let:
  isDetach: object.status.detachError != null
  error: first(object.status.detachError, object.status.attachError)
  volume: ref('PersistentVolume', object.spec.source.persistentVolumeName)
  claim: ref('PersistentVolumeClaim', volume.spec.claimRef['namespace'], volume.spec.claimRef.name)
  waiting: ifCollected(pods(claim)).filter(p, p.status.phase == 'Pending')
when:
  - error.message != null && (isDetach || object.status.attached != true)
adjust:
  - {when: "within(first(object.metadata.deletionTimestamp, object), '7m')", severity: info}
  - {when: "claim != null && !isManaged(claim) || isDetach && size(waiting) == 0", severity: warning}
group: "[object.spec.attacher, isDetach, template(error.message)]"
subjects: [object, volume, claim, "waiting.map(p, workload(p))", waiting]
echoes: ['(Multi-Attach error|Attach failed) for volume "{{ name(volume) }}"']
cite: [error.message]

summary: >-
  {{ object.spec.attacher }} cannot {{ isDetach ? 'detach' : 'attach' }} volume {{ name(volume) }} {{ isDetach ? 'from' : 'to' }}
  {{ object.spec.nodeName }}{{ size(siblings) > 1 ? ', nor ' + (size(siblings) - 1) + ' more' : '' }}.
explanation: >-
  The driver asks the cloud or the array to move the disk, and records the answer here. Commonly the disk or the node's
  machine no longer exists, the disk is held by another machine, or a snapshot of the virtual machine pins it. Its pod
  cannot start meanwhile.
remedy: Correct in the storage system what the error names. The driver retries by itself.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read the driver's error
warning: Remove an attachment's finalizer only after the storage system shows the disk as detached.
verify:
  run: oc get {{ cli(object) }}
  expect: "{{ isDetach ? 'The VolumeAttachment is not found.' : 'ATTACHED is true.' }}"
  within: 10m
references:
  - title: Persistent volumes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes

tests:
  base:
    objects:
      VolumeAttachment csi-1:
        spec: {attacher: ebs.csi.aws.com, nodeName: worker-0, source: {persistentVolumeName: pv-1}}
        status: {attached: false, attachError: {message: "InvalidVolume.NotFound: The volume 'vol-0a1' does not exist."}}
  fires:
    - name: the disk was deleted
      says: [cannot attach volume pv-1 to worker-0]
    - name: the driver is still trying for the first time
      objects:
        VolumeAttachment csi-1: {metadata: {creationTimestamp: now-2m}}
      severity: info
    - name: the volume is an application's
      objects:
        PersistentVolume pv-1: {spec: {claimRef: {namespace: shop, name: data}}}
        PersistentVolumeClaim shop/data: {}
      severity: warning
  silent:
    - name: a retry worked
      objects:
        VolumeAttachment csi-1: {status: {attached: true}}
