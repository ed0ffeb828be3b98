# What an object of each kind has unless a scenario says otherwise. $NAME is the object's name,
# and $FIRST and $REST are its parts before and after the first dot.

Node:
  metadata:
    labels: {kubernetes.io/os: linux, kubernetes.io/arch: amd64}
  status:
    capacity: &resources {cpu: "8", memory: 32Gi, ephemeral-storage: 100Gi, pods: "250", lab.example/probe: "1"}
    allocatable: *resources
Pod:
  spec: &pod
    containers: [{name: app, image: "registry.example/$NAME:1"}]
Deployment: &workload
  spec:
    selector: &selector {matchLabels: {app: $NAME}}
    template:
      metadata: {labels: {app: $NAME}}
      spec: *pod
ReplicaSet: *workload
StatefulSet: *workload
DaemonSet: *workload
Job: &job
  spec:
    template:
      spec:
        restartPolicy: Never
        containers: [{name: app, image: "registry.example/$NAME:succeeds"}]
CronJob:
  spec: {schedule: "0 0 1 1 *", jobTemplate: *job}
Service:
  spec:
    selector: {app: $NAME}
    ports: [{port: 8080}]
PodDisruptionBudget:
  spec: {selector: *selector}
PersistentVolumeClaim:
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
PersistentVolume:
  spec:
    accessModes: [ReadWriteOnce]
    capacity: {storage: 1Gi}
    nfs: {server: nfs.example, path: /$NAME}
StorageClass:
  provisioner: kubernetes.io/no-provisioner
HorizontalPodAutoscaler:
  spec:
    maxReplicas: 3
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: $NAME}
Ingress:
  spec:
    defaultBackend: {service: {name: web, port: {number: 80}}}
APIService:
  spec: {version: $FIRST, group: $REST, groupPriorityMinimum: 100, versionPriority: 100}
CustomResourceDefinition:
  metadata:
    annotations: {api-approved.kubernetes.io: unapproved}
  spec:
    group: $REST
    scope: Namespaced
    names: {plural: $FIRST, kind: A$FIRST}
    versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
CertificateSigningRequest:
  spec:
    signerName: lab.example/none
    usages: [client auth]
    request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHTk1FRUNBUUF3RGpFTU1Bb0dBMVVFQXd3RGJHRmlNQ293QlFZREsyVndBeUVBbFNzRGsyNlk2RzQ5eUNCdQpEcU84a0RQQ0VTNmFtWVJzM1IvRjRKY1R2eENnQURBRkJnTXJaWEFEUVFEd0Vubm84dDdIL3JlTi9ocFlHMzU1CklqZlV2anJlanNUY1EwV2ZnOG5JQjFTU3Mrbm80VmFnclhwWGhSUGVER2dwSVdEcUJ4aVA0UWl1bnZUcnJDUUkKLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
