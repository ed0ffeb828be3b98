id: storage.vcenter-privileges-missing
title: The cluster's vCenter account lacks privileges
severity: warning
confidence: likely
is: credentials

for: cluster
logs:
  checks: {pattern: 'missing privileges for |Permission to perform this operation was denied', namespace: openshift-cluster-storage-operator}
  calls: {pattern: 'Permission to perform this operation was denied|ServerFaultCode: NoPermission', namespace: openshift-cluster-csi-drivers}
let:
  operator: ref('ClusterOperator', 'storage')
  reports: operator.status.conditions.filter(c, c.contains(['missing privileges for ', 'Permission to perform this operation was denied']))
  denied: ifCollected(hits(calls)).filter(line, within(line, '30m'))
  found: ifCollected(hits(checks)).filter(line, within(line, '2h'))
when:
  - size(reports) + size(denied) + size(found) > 0
adjust:
  - {when: "size(denied) > 0 || size(reports) > 0 && !ready(operator)", severity: error}
  - when: size(list('Machine')) == 0 && !list('PersistentVolumeClaim').exists(c, annotation(c, 'volume.kubernetes.io/storage-provisioner').contains('vsphere'))
    severity: info
subjects: [operator, "ref('Secret', 'kube-system', 'vsphere-creds')"]
echoes: [Permission to perform this operation was denied, NoPermission, missing privileges for]
cite: [reports.take(1), denied.take(1), found.take(2)]

summary: The account in Secret kube-system/vsphere-creds lacks vCenter privileges that the cluster needs.
explanation: >-
  Volumes and machines need roles on the vCenter itself, the datacenter, cluster, datastore and folder. A role was narrowed,
  or the machines were moved out from under it. A cluster that uses neither vSphere volumes nor Machines is not harmed.
remedy: Grant the privileges that the problem detector lists, on the objects that it names.
commands:
  - run: oc logs -n openshift-cluster-storage-operator deployment/vsphere-problem-detector-operator
    note: Read which privileges are missing
verify:
  expect: A new claim is bound, and the problem detector's next run lists no missing privilege.
  within: 1h
references:
  - title: Changing vSphere credentials and settings
    url: https://access.redhat.com/solutions/4618011

tests:
  base:
    logs:
      openshift-cluster-storage-operator/vsphere-problem-detector-operator-1/detector: >-
        CheckAccountPermissions failed: missing privileges for vcenter: Cns.Searchable
    objects:
      Machine openshift-machine-api/worker-1: {}
  fires:
    - name: the detector's check fails
      says: [Cns.Searchable]
      severity: warning
    - name: nothing uses the privileges
      objects:
        Machine openshift-machine-api/worker-1: null
      severity: info
    - name: the driver is refused now
      logs:
        openshift-cluster-csi-drivers/controller-1/csi-driver: "CreateVolume failed: ServerFaultCode: NoPermission"
      severity: error
  silent:
    - name: granted since
      logs:
        openshift-cluster-storage-operator/vsphere-problem-detector-operator-1/detector: >-
          now-1d CheckAccountPermissions failed: missing privileges for vcenter: Cns.Searchable
      objects:
        Machine openshift-machine-api/worker-1: null
