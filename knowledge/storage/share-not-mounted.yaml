id: storage.share-not-mounted
title: An NFS or SMB server refuses a mount, or cannot be reached
severity: error
confidence: proven
is: volume

for: Pod
let:
  refusal: >-
    warnings(object, '1h').find(e, e.reason == 'FailedMount' && e.matches(r'mount\.(nfs4?|cifs): |mount error\(\d+\)'))
  answer: >-
    capture(refusal, r'(?:Output: |\n)(?:mount\.(?:nfs4?|cifs)|mount error\(\d+\)): ([^\n]+)')
  claims: claimsOfPod(object)
  claim: claims.find(c, refusal.contains(c.spec.volumeName))
when:
  - isStartingOnNode(object)
  - refusal != null
adjust:
  - {when: "within(object, '5m')", severity: info}
subjects: [claim, "ref('PersistentVolume', claim.spec.volumeName)", workload(object), object]
cite: [refusal]

summary: "{{ object.spec.nodeName }} cannot mount a share for {{ workload(object) }}: {{ first(answer, 'the mount command fails') }}."
explanation: >-
  The node itself mounts the share, with its own address and resolver. The server must export that path to every node, in
  a protocol version that the node offers, and no firewall may stand between them.
remedy: >-
  {{ refusal.matches(r'(?i)denied|not permitted') ? "Add the node's address to the export, and check the path and any credentials."
  : refusal.contains('No such file') ? "Create the directory on the server, or correct the volume's path."
  : refusal.matches(r'(?i)protocol|incorrect mount option') ? "Set a version that the server supports in the volume's mountOptions."
  : "Check that the server is up, that the node resolves its name, and that port 2049 (445 for SMB) is open." }}
commands:
  - run: oc get pv {{ claim.spec.volumeName }} -o yaml
    note: Read the volume's server, path and mount options
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: An NFS server denies a mount, url: "https://access.redhat.com/solutions/3773891", when: "refusal.contains('access denied by server')"}
  - title: NFS volumes
    url: https://kubernetes.io/docs/concepts/storage/volumes#nfs

tests:
  base:
    objects:
      Pod shop/db:
        spec: {nodeName: worker-1, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
        status: {phase: Pending}
      Event shop/e:
        involvedObject: {kind: Pod, namespace: shop, name: db}
        type: Warning
        reason: FailedMount
        lastTimestamp: now-2m
        message: |-
          MountVolume.SetUp failed for volume "nfs-1" : mount failed: exit status 32
          Output: mount.nfs: access denied by server while mounting 10.0.0.5:/exports/db
  fires:
    - name: the node is not in the export list
      says: [access denied by server, Add the node's address]
    - name: the pod is two minutes old
      objects:
        Pod shop/db: {metadata: {creationTimestamp: now-2m}}
      severity: info
  silent:
    - name: a Secret is missing
      objects:
        Event shop/e: {message: 'MountVolume.SetUp failed for volume "tls" : secret "nfs-tls" not found'}
    - name: the pod has since started
      objects:
        Pod shop/db: {status: {phase: Running}}
