# What an object of each kind has unless a scenario says otherwise. $NAME is the object's name.

Node:
  metadata:
    labels: {kubernetes.io/os: linux, kubernetes.io/arch: amd64}
  status:
    capacity: &resources {cpu: "8", memory: 32Gi, ephemeral-storage: 100Gi, pods: "250"}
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
