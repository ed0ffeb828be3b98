id: storage.attached-elsewhere
title: A single-node volume is still attached to another node
severity: error
confidence: proven
is: volume

for: Pod
let:
  refusal: warnings(object).find(e, e.contains('Multi-Attach error'))
  volume: capture(refusal, r'for volume "([^"]+)"')
  claims: claimsOfPod(object)
  claim: first(claims.find(c, c.spec.volumeName == volume), claims[0])
  attachment: >-
    ifCollected(list('VolumeAttachment')).find(a, a.spec.source.persistentVolumeName == volume && a.spec.nodeName != object.spec.nodeName)
  holder: ifCollected(pods(claim)).find(p, p.spec.nodeName != null && p.spec.nodeName != object.spec.nodeName && !finished(p))
  node: first(attachment.spec.nodeName, holder.spec.nodeName)
  isInUse: ready(holder) && holder.metadata.deletionTimestamp == null
  # Its operator would undo a change to the Deployment.
  isRegistry: ns(object) == 'openshift-image-registry'
  isNodeDown: "!isInUse && ready(ref('Node', node)) == false"
when:
  - isStartingOnNode(object)
  - refusal != null && containers(object).all(c, c.state.waiting.reason in ['ContainerCreating', 'PodInitializing'])
adjust:
  - {when: "within(object, '7m')", severity: info}
  - {when: "!isInUse", confidence: likely}
subjects: ["isInUse ? workload(object) : null", claim, attachment, workload(object), object, "isInUse ? null : ref('Node', node)"]
cite: [refusal, attachment.status.detachError.message, "isInUse ? workload(object).spec.strategy.type : null"]

summary: >-
  {{ workload(object) }} cannot start on {{ object.spec.nodeName }}, because volume {{ volume }} is still attached to
  {{ first(node, 'another node') }}{{ isInUse ? ', where pod ' + name(holder) + ' uses it' : '' }}.
explanation: >-
  A ReadWriteOnce volume moves only after its old node has unmounted it. A rolling update never gets there, since the old
  pod waits for the new one. A node that died cannot confirm the unmount, so the volume stays with it.
remedy: >-
  {{ isInUse ? 'Run one replica with the Recreate strategy, or move to a ReadWriteMany claim.'
  : 'Bring the old node back. If it is surely powered off, taint it out of service, which releases its volumes.' }}
commands:
  - run: oc get node {{ node }}
    when: "!isInUse"
    note: See whether the old node is still down
  - run: oc patch {{ cli(workload(object)) }} --type merge -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
    when: isInUse && !isRegistry && workload(object).kind == 'Deployment'
    note: Stop the old pod before starting a new one, from now on
  - run: >-
      oc patch configs.imageregistry.operator.openshift.io/cluster --type merge -p
      '{"spec":{"rolloutStrategy":"Recreate","replicas":1}}'
    when: isInUse && isRegistry
    note: Run one registry pod, and stop it before starting a new one
  - run: oc adm taint node {{ node }} node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
    when: isNodeDown
    note: Release the node's volumes, only if it is surely powered off
    destructive: true
  - run: oc adm taint node {{ node }} node.kubernetes.io/out-of-service=nodeshutdown:NoExecute-
    when: isNodeDown
    note: Remove that taint, once its pods have moved and it is repaired
warning: >-
  Releasing a volume from a node that is still writing to it corrupts the filesystem. The taint deletes the node's pods, and
  must be removed by hand once the node is back. Recreate stops the application during each rollout.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 10m
references:
  - title: Access modes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes#access-modes

tests:
  base:
    objects:
      Pod shop/db:
        spec: {nodeName: worker-1, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
        status: {phase: Pending}
      PersistentVolumeClaim shop/data: {spec: {volumeName: pv-1}}
      Event shop/e:
        involvedObject: {kind: Pod, namespace: shop, name: db}
        type: Warning
        reason: FailedAttachVolume
        lastTimestamp: now-2m
        message: >-
          Multi-Attach error for volume "pv-1" Volume is already exclusively attached to one node and can't be attached to another
      VolumeAttachment csi-1: {spec: {nodeName: worker-0, source: {persistentVolumeName: pv-1}}}
  fires:
    - name: left on a dead node
      says: [attached to worker-0, out of service]
      confidence: likely
    - name: the old pod still runs
      objects:
        VolumeAttachment csi-1: null
        Pod shop/db-old:
          spec: {nodeName: worker-0, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
          status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      says: [pod db-old uses it, Recreate]
    - name: the registry is changed through its operator
      objects:
        Pod shop/db: null
        VolumeAttachment csi-1: null
        PersistentVolumeClaim openshift-image-registry/data: {spec: {volumeName: pv-1}}
        Pod openshift-image-registry/new:
          spec: {nodeName: worker-1, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
          status: {phase: Pending}
        Pod openshift-image-registry/old:
          spec: {nodeName: worker-0, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
          status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
        Event openshift-image-registry/e:
          involvedObject: {kind: Pod, name: new}
          type: Warning
          lastTimestamp: now-2m
          message: Multi-Attach error for volume "pv-1"
      says: [rolloutStrategy]
    - name: within the six minutes that a forced detach takes
      objects:
        Pod shop/db: {metadata: {creationTimestamp: now-4m}}
      severity: info
  silent:
    - name: the volume has moved since
      objects:
        VolumeAttachment csi-1: null
        Pod shop/db: {status: {phase: Running}}
    - name: the volume has since been attached, and the image is being pulled
      objects:
        Pod shop/db:
          status: {containerStatuses: [{name: db, state: {waiting: {reason: ImagePullBackOff}}}]}
