id: monitoring.prometheus-on-nfs
title: Prometheus keeps its data on NFS
severity: info
confidence: proven
is: advice

for: PersistentVolume
when:
  - object.spec.claimRef.namespace in ['openshift-monitoring', 'openshift-user-workload-monitoring'] && object.spec.claimRef.name.contains('prometheus')
  - object.status.phase == 'Bound' && (object.spec.nfs != null || object.spec.csi.driver in ['nfs.csi.k8s.io', 'efs.csi.aws.com'])
group: object.spec.claimRef.namespace
subjects: [resolve(object.spec.claimRef), object]
cite: ["first(object.spec.nfs.server, object.spec.csi.driver)"]

summary: The Prometheus in {{ object.spec.claimRef.namespace }} keeps its data on NFS, where it can be damaged beyond repair.
explanation: Prometheus maps its files into memory and relies on POSIX behaviour that most NFS servers do not give.
remedy: Name a block storage class in the volumeClaimTemplate of the monitoring ConfigMap, then replace the claims one at a time.
warning: A replica with a new claim starts without history.
verify:
  run: oc get pvc -n {{ object.spec.claimRef.namespace }}
  expect: Each Prometheus claim shows the block storage class.
  within: 20m
references:
  - {title: Whether NFS is supported for the cluster's own components, url: "https://access.redhat.com/solutions/3428661"}
  - {title: What Prometheus needs of its storage, url: "https://prometheus.io/docs/prometheus/latest/storage/"}

tests:
  base:
    objects:
      PersistentVolume data:
        spec: {nfs: {server: filer}, claimRef: {kind: PersistentVolumeClaim, namespace: openshift-monitoring, name: db-prometheus-k8s-0}}
        status: {phase: Bound}
  fires:
    - {name: an NFS volume}
  silent:
    - name: a block volume
      objects:
        PersistentVolume data: {spec: {nfs: null, csi: {driver: ebs.csi.aws.com}}}
    - name: the registry's volume, for which NFS will do
      objects:
        PersistentVolume data:
          spec: {claimRef: {namespace: openshift-image-registry, name: registry}}
