id: registry.storage-not-configured
title: The image registry is switched on without storage, or with two kinds
severity: error
confidence: proven
is: configuration

for: [Config.imageregistry.operator.openshift.io, ClusterOperator]
let:
  report: object.status.conditions.find(c, c.contains(['storage backend not configured', 'exactly one storage type should be configured']))
  config: registryConfig()
when:
  - reportsForRegistry(object) && report != null
unless:
  - config.spec.managementState == 'Removed'
subjects: [config, "ref('ClusterOperator', 'image-registry')"]
echoes: ['image-registry\.openshift-image-registry\.svc', InvalidOutputReference]
cite: [report, config.spec.managementState]

summary: >-
  The image registry is not deployed, because its spec.storage names
  {{ report.contains('exactly one') ? 'more than one kind of storage' : 'no storage' }}.
explanation: >-
  Where the platform has no object store, the registry starts out Removed, and setting it to Managed is not enough. A merge
  patch that adds a claim or a bucket keeps the earlier entry, such as emptyDir, and two are refused as well. The operator
  then holds up installs and updates.
remedy: Leave exactly one kind under spec.storage. With an empty pvc.claim, the operator creates a ReadWriteMany claim of the default class.
commands:
  - run: oc edit configs.imageregistry.operator.openshift.io cluster
    note: Name one kind of storage under spec.storage
warning: Images are not copied when the storage is changed.
verify:
  run: oc get clusteroperator image-registry
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - {title: The registry has two kinds of storage configured, url: "https://access.redhat.com/solutions/4516391", when: "report.contains('exactly one')"}
  - {title: The image registry operator's settings, url: "https://github.com/openshift/cluster-image-registry-operator#registry-resource"}

tests:
  base:
    objects:
      ClusterOperator image-registry:
        status: {conditions: [{type: Degraded, status: "True", message: "Error: storage backend not configured"}]}
  fires:
    - name: set to Managed and nothing more
      says: [names no storage]
    - name: a claim was added beside emptyDir
      objects:
        ClusterOperator image-registry:
          status: {conditions: [{type: Progressing, status: "True", message: "exactly one storage type should be configured at the same time, got 2: [EmptyDir PVC]"}]}
      says: [more than one]
  silent:
    - name: removed, as on bare metal by default
      objects:
        ClusterOperator image-registry: {status: {conditions: [{type: Available, status: "True", reason: Removed, message: The registry is removed}]}}
    - name: the registry is switched off
      objects:
        Config.imageregistry.operator.openshift.io cluster: {spec: {managementState: Removed}}
