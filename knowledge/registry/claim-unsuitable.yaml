id: registry.claim-unsuitable
title: The image registry's claim is missing, or cannot be shared by its pods
severity: error
confidence: proven
is: configuration

for: [Config.imageregistry.operator.openshift.io, ClusterOperator]
let:
  report: >-
    object.status.conditions.find(c, c.matches(
    r'cannot use ReadWriteOnce access mode|does not contain the necessary access modes|persistentvolumeclaims "[^"]+" not found|could not create default PVC'))
  config: registryConfig()
  claim: first(config.spec.storage.pvc.claim, 'image-registry-storage')
  isSingleWriter: report.contains('cannot use ReadWriteOnce')
when:
  - reportsForRegistry(object) && report != null
subjects: [config, "ref('PersistentVolumeClaim', 'openshift-image-registry', claim)", "ref('ClusterOperator', 'image-registry')"]
cite: [report, config.spec.replicas, config.spec.rolloutStrategy]

summary: >-
  The registry's operator refuses claim {{ claim }}, {{ isSingleWriter ? 'which only one node can mount'
  : 'which is missing, not named in its configuration, or not writable' }}.
explanation: >-
  Several replicas, and even one with a rolling update, need a ReadWriteMany claim in openshift-image-registry. Block
  storage, such as a vSphere disk, gives only ReadWriteOnce.
remedy: >-
  {{ isSingleWriter ? 'Run one replica with the Recreate strategy, or move to shared or object storage.'
  : 'Create a writable claim in openshift-image-registry, and name it in spec.storage.pvc.claim.' }}
commands:
  - run: >-
      oc patch configs.imageregistry.operator.openshift.io cluster --type merge -p
      '{"spec":{"replicas":1,"rolloutStrategy":"Recreate"}}'
    when: isSingleWriter
    note: Run one replica with the Recreate strategy, only if the registry stays on this claim
warning: With one replica, the registry is away during each rollout and drain.
verify:
  run: oc get clusteroperator image-registry
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - {title: Running one registry replica on a single-node volume, url: "https://access.redhat.com/solutions/7063960", when: "isSingleWriter"}
  - title: Access modes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes#access-modes

tests:
  fires:
    - name: a block volume with a rolling update
      objects:
        Config.imageregistry.operator.openshift.io cluster:
          status: {conditions: [{type: Progressing, status: "True", message: cannot use ReadWriteOnce access mode with RollingUpdate rollout strategy}]}
      says: [only one node can mount]
  silent:
    - name: one replica, recreated
      objects:
        Config.imageregistry.operator.openshift.io cluster:
          spec: {replicas: 1, rolloutStrategy: Recreate}
          status: {conditions: [{type: StorageExists, status: "True", reason: PVC Exists}]}
