# The columns of `oc get`, after NAME, for the kinds that are built in or whose CRD a bundle may lack.
#
# A cell is a JSONPath, whose values are joined by commas, or a function of `cells.rs` with the
# paths that it takes. After `|` comes what to show when it gives nothing.
# `wide` columns are shown with `-o wide`. Where they stand between the others, `later` and `later-wide` go on.

Pod:
  columns:
    READY: pod-ready
    STATUS: pod-status
    RESTARTS: pod-restarts
    AGE: &age age .metadata.creationTimestamp | <unknown>
  wide:
    IP: .status.podIP | <none>
    NODE: .spec.nodeName | <none>
    NOMINATED NODE: .status.nominatedNodeName | <none>
    READINESS GATES: readiness-gates | <none>
Node:
  columns:
    STATUS: node-status
    ROLES: node-roles | <none>
    AGE: *age
    VERSION: .status.nodeInfo.kubeletVersion
  wide:
    INTERNAL-IP: first .status.addresses[?(@.type=="InternalIP")].address | <none>
    EXTERNAL-IP: first .status.addresses[?(@.type=="ExternalIP")].address | <none>
    OS-IMAGE: .status.nodeInfo.osImage | <unknown>
    KERNEL-VERSION: .status.nodeInfo.kernelVersion | <unknown>
    CONTAINER-RUNTIME: .status.nodeInfo.containerRuntimeVersion | <unknown>
Namespace:
  columns: {STATUS: .status.phase, AGE: *age}
Service:
  columns:
    TYPE: .spec.type
    CLUSTER-IP: .spec.clusterIP | <none>
    EXTERNAL-IP: external-ips | <none>
    PORT(S): service-ports | <none>
    AGE: *age
  wide:
    SELECTOR: selector .spec.selector | <none>
Endpoints:
  columns: {ENDPOINTS: endpoints | <none>, AGE: *age}
EndpointSlice.discovery.k8s.io:
  columns:
    ADDRESSTYPE: .addressType
    PORTS: few .ports[*].port | <unset>
    ENDPOINTS: few .endpoints[*].addresses[*] | <unset>
    AGE: *age
ConfigMap:
  columns:
    DATA: count .data.* .binaryData.*
    AGE: *age
Secret:
  columns: {TYPE: .type, DATA: count .data.*, AGE: *age}
ServiceAccount:
  columns: {SECRETS: count .secrets.*, AGE: *age}
PersistentVolumeClaim:
  columns:
    STATUS: phase
    VOLUME: .spec.volumeName
    CAPACITY: .status.capacity.storage
    ACCESS MODES: access-modes .status.accessModes.*
    STORAGECLASS: .spec.storageClassName
    VOLUMEATTRIBUTESCLASS: &attributes .spec.volumeAttributesClassName | <unset>
    AGE: *age
  wide: &volume-mode
    VOLUMEMODE: .spec.volumeMode | <unset>
PersistentVolume:
  columns:
    CAPACITY: .spec.capacity.storage
    ACCESS MODES: access-modes .spec.accessModes.*
    RECLAIM POLICY: .spec.persistentVolumeReclaimPolicy
    STATUS: phase
    CLAIM: slashed .spec.claimRef.namespace .spec.claimRef.name
    STORAGECLASS: .spec.storageClassName
    VOLUMEATTRIBUTESCLASS: *attributes
    REASON: .status.reason
    AGE: *age
  wide: *volume-mode
ResourceQuota:
  columns: {REQUEST: quota-requests, LIMIT: quota-limits, AGE: *age}

Deployment.apps:
  columns:
    READY: ratio .status.readyReplicas .spec.replicas
    UP-TO-DATE: .status.updatedReplicas | 0
    AVAILABLE: .status.availableReplicas | 0
    AGE: *age
  wide: &template
    CONTAINERS: &containers .spec.template.spec.containers[*].name
    IMAGES: &images .spec.template.spec.containers[*].image
    SELECTOR: selector .spec.selector | <none>
ReplicaSet.apps: &replicas
  columns:
    DESIRED: .spec.replicas | 0
    CURRENT: .status.replicas | 0
    READY: .status.readyReplicas | 0
    AGE: *age
  wide: *template
ReplicationController: *replicas
StatefulSet.apps:
  columns: {READY: ratio .status.readyReplicas .spec.replicas, AGE: *age}
  wide: {CONTAINERS: *containers, IMAGES: *images}
DaemonSet.apps:
  columns:
    DESIRED: .status.desiredNumberScheduled | 0
    CURRENT: .status.currentNumberScheduled | 0
    READY: .status.numberReady | 0
    UP-TO-DATE: .status.updatedNumberScheduled | 0
    AVAILABLE: .status.numberAvailable | 0
    NODE SELECTOR: selector .spec.template.spec.nodeSelector | <none>
    AGE: *age
  wide: *template
Job.batch:
  columns: {STATUS: job-status, COMPLETIONS: job-completions, DURATION: job-duration, AGE: *age}
  wide: *template
CronJob.batch:
  columns:
    SCHEDULE: .spec.schedule
    TIMEZONE: .spec.timeZone | <none>
    SUSPEND: capitalised .spec.suspend | <unset>
    ACTIVE: count .status.active.*
    LAST SCHEDULE: age .status.lastScheduleTime | <none>
    AGE: *age
  wide:
    CONTAINERS: .spec.jobTemplate.spec.template.spec.containers[*].name
    IMAGES: .spec.jobTemplate.spec.template.spec.containers[*].image
    SELECTOR: selector .spec.jobTemplate.spec.selector | <none>
HorizontalPodAutoscaler.autoscaling:
  columns:
    REFERENCE: slashed .spec.scaleTargetRef.kind .spec.scaleTargetRef.name
    TARGETS: autoscaler-targets | <none>
    MINPODS: .spec.minReplicas | <unset>
    MAXPODS: .spec.maxReplicas
    REPLICAS: .status.currentReplicas | 0
    AGE: *age
PodDisruptionBudget.policy:
  columns:
    MIN AVAILABLE: .spec.minAvailable | N/A
    MAX UNAVAILABLE: .spec.maxUnavailable | N/A
    ALLOWED DISRUPTIONS: .status.disruptionsAllowed | 0
    AGE: *age

APIService.apiregistration.k8s.io:
  columns:
    SERVICE: slashed .spec.service.namespace .spec.service.name | Local
    AVAILABLE: availability | Unknown
    AGE: *age
CertificateSigningRequest.certificates.k8s.io:
  columns:
    AGE: *age
    SIGNERNAME: .spec.signerName | <none>
    REQUESTOR: .spec.username
    REQUESTEDDURATION: seconds .spec.expirationSeconds | <none>
    CONDITION: csr-condition
CustomResourceDefinition.apiextensions.k8s.io: &created
  columns: {CREATED AT: .metadata.creationTimestamp}
ClusterRole.rbac.authorization.k8s.io: *created
Role.rbac.authorization.k8s.io: *created
ClusterRoleBinding.rbac.authorization.k8s.io: &binding
  columns: {ROLE: slashed .roleRef.kind .roleRef.name, AGE: *age}
  wide:
    USERS: spaced .subjects[?(@.kind=="User")].name
    GROUPS: spaced .subjects[?(@.kind=="Group")].name
    SERVICEACCOUNTS: service-accounts
RoleBinding.rbac.authorization.k8s.io: *binding
MutatingWebhookConfiguration.admissionregistration.k8s.io: &webhooks
  columns: {WEBHOOKS: count .webhooks.*, AGE: *age}
ValidatingWebhookConfiguration.admissionregistration.k8s.io: *webhooks
Lease.coordination.k8s.io:
  columns: {HOLDER: .spec.holderIdentity, AGE: *age}
Ingress.networking.k8s.io:
  columns:
    CLASS: .spec.ingressClassName | <none>
    HOSTS: ingress-hosts | *
    ADDRESS: balancer-addresses
    PORTS: ingress-ports
    AGE: *age
NetworkPolicy.networking.k8s.io:
  columns: {POD-SELECTOR: selector .spec.podSelector | <none>, AGE: *age}
PriorityClass.scheduling.k8s.io:
  columns:
    VALUE: .value
    GLOBAL-DEFAULT: .globalDefault | false
    AGE: *age
    PREEMPTIONPOLICY: .preemptionPolicy
StorageClass.storage.k8s.io:
  columns:
    PROVISIONER: .provisioner
    RECLAIMPOLICY: .reclaimPolicy | Delete
    VOLUMEBINDINGMODE: .volumeBindingMode | Immediate
    ALLOWVOLUMEEXPANSION: .allowVolumeExpansion | false
    AGE: *age
CSINode.storage.k8s.io:
  columns: {DRIVERS: count .spec.drivers.*, AGE: *age}
CSIDriver.storage.k8s.io:
  columns:
    ATTACHREQUIRED: .spec.attachRequired | true
    PODINFOONMOUNT: .spec.podInfoOnMount | false
    STORAGECAPACITY: .spec.storageCapacity | false
    TOKENREQUESTS: .spec.tokenRequests[*].audience | <unset>
    REQUIRESREPUBLISH: .spec.requiresRepublish | false
    MODES: .spec.volumeLifecycleModes.* | <none>
    AGE: *age
VolumeAttachment.storage.k8s.io:
  columns:
    ATTACHER: .spec.attacher
    PV: .spec.source.persistentVolumeName
    NODE: .spec.nodeName
    ATTACHED: .status.attached | false
    AGE: *age

ClusterOperator.config.openshift.io:
  columns:
    VERSION: .status.versions[?(@.name=="operator")].version
    AVAILABLE: &available .status.conditions[?(@.type=="Available")].status
    PROGRESSING: &progressing .status.conditions[?(@.type=="Progressing")].status
    DEGRADED: &degraded .status.conditions[?(@.type=="Degraded")].status
    SINCE: age .status.conditions[?(@.type=="Available")].lastTransitionTime
    MESSAGE: operator-message
ClusterVersion.config.openshift.io:
  columns:
    VERSION: first .status.history[?(@.state=="Completed")].version
    AVAILABLE: *available
    PROGRESSING: *progressing
    SINCE: age .status.conditions[?(@.type=="Progressing")].lastTransitionTime
    STATUS: .status.conditions[?(@.type=="Progressing")].message
MachineConfigPool.machineconfiguration.openshift.io:
  columns:
    CONFIG: .status.configuration.name
    UPDATED: .status.conditions[?(@.type=="Updated")].status
    UPDATING: .status.conditions[?(@.type=="Updating")].status
    DEGRADED: *degraded
    MACHINECOUNT: .status.machineCount
    READYMACHINECOUNT: .status.readyMachineCount
    UPDATEDMACHINECOUNT: .status.updatedMachineCount
    DEGRADEDMACHINECOUNT: .status.degradedMachineCount
    AGE: *age
MachineConfig.machineconfiguration.openshift.io:
  columns:
    GENERATEDBYCONTROLLER: .metadata.annotations.machineconfiguration\.openshift\.io/generated-by-controller-version
    IGNITIONVERSION: .spec.config.ignition.version
    AGE: *age
Machine.machine.openshift.io:
  columns:
    PHASE: .status.phase
    TYPE: .metadata.labels.machine\.openshift\.io/instance-type
    REGION: .metadata.labels.machine\.openshift\.io/region
    ZONE: .metadata.labels.machine\.openshift\.io/zone
    AGE: *age
  wide:
    NODE: .status.nodeRef.name
    PROVIDERID: .spec.providerID
    STATE: .metadata.annotations.machine\.openshift\.io/instance-state
MachineSet.machine.openshift.io:
  columns:
    DESIRED: .spec.replicas
    CURRENT: .status.replicas
    READY: .status.readyReplicas
    AVAILABLE: .status.availableReplicas
    AGE: *age
MachineHealthCheck.machine.openshift.io:
  columns:
    MAXUNHEALTHY: .spec.maxUnhealthy
    EXPECTEDMACHINES: .status.expectedMachines
    CURRENTHEALTHY: .status.currentHealthy
BareMetalHost.metal3.io:
  columns:
    STATE: .status.provisioning.state
    CONSUMER: .spec.consumerRef.name
    ONLINE: .spec.online
    ERROR: .status.errorType
    AGE: *age
  wide: {STATUS: .status.operationalStatus, BMC: .spec.bmc.address}
Route.route.openshift.io:
  columns:
    HOST/PORT: route-host
    PATH: .spec.path
    SERVICES: .spec['to.name','alternateBackends.*.name']
    PORT: .spec.port.targetPort | <all>
    TERMINATION: slashed .spec.tls.termination .spec.tls.insecureEdgeTerminationPolicy
    WILDCARD: .spec.wildcardPolicy
DeploymentConfig.apps.openshift.io:
  columns:
    REVISION: .status.latestVersion | 0
    DESIRED: .spec.replicas | 0
    CURRENT: .status.updatedReplicas | 0
    TRIGGERED BY: triggers
  wide: *template
BuildConfig.build.openshift.io:
  columns: {TYPE: .spec.strategy.type, FROM: .spec.source.type, LATEST: .status.lastVersion | 0}
Build.build.openshift.io:
  columns:
    TYPE: .spec.strategy.type
    FROM: .spec.source.type
    STATUS: .status.phase
    STARTED: age .status.startTimestamp
ImageStream.image.openshift.io:
  columns:
    IMAGE REPOSITORY: first .status.publicDockerImageRepository .status.dockerImageRepository
    TAGS: few .status.tags[*].tag
    UPDATED: age .status.tags[*].items[*].created

CatalogSource.operators.coreos.com:
  columns: {DISPLAY: .spec.displayName, TYPE: .spec.sourceType, PUBLISHER: .spec.publisher, AGE: *age}
ClusterServiceVersion.operators.coreos.com:
  columns: {DISPLAY: .spec.displayName, VERSION: .spec.version, REPLACES: .spec.replaces, PHASE: .status.phase}
InstallPlan.operators.coreos.com:
  columns:
    CSV: first .spec.clusterServiceVersionNames.*
    APPROVAL: .spec.approval
    APPROVED: .spec.approved
Subscription.operators.coreos.com:
  columns: {PACKAGE: .spec.name, SOURCE: .spec.source, CHANNEL: .spec.channel}
PackageManifest.packages.operators.coreos.com:
  columns: {CATALOG: .status.catalogSourceDisplayName, AGE: *age}

# With no NAME column.
Event: &event
  columns:
    LAST SEEN: event-seen | <unknown>
    TYPE: .type
    REASON: .reason
    OBJECT: event-object
  wide:
    SUBOBJECT: first .involvedObject.fieldPath .regarding.fieldPath
    SOURCE: event-source
  later:
    MESSAGE: first .message .note
  later-wide:
    FIRST SEEN: age .firstTimestamp .eventTime | <unknown>
    COUNT: first .series.count .count | 1
    NAME: .metadata.name
Event.events.k8s.io: *event

# For a kind with no columns of its own.
other:
  columns: {AGE: *age}
