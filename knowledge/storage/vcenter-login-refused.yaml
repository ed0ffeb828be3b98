id: storage.vcenter-login-refused
title: vCenter refuses the cluster's login
severity: error
confidence: proven
is: credentials

for: cluster
logs:
  drivers: {pattern: 'incorrect user name or password', namespace: openshift-cluster-csi-drivers}
  detector: {pattern: 'incorrect user name or password', namespace: openshift-cluster-storage-operator}
let:
  operator: ref('ClusterOperator', 'storage')
  reports: operator.status.conditions.filter(c, c.contains(['incorrect user name or password', 'in credentials contains new line']))
  lines: (hits(drivers) + hits(detector)).filter(line, within(line, '30m'))
when:
  - size(reports) > 0 || size(lines) > 0
subjects: [operator, "ref('Secret', 'kube-system', 'vsphere-creds')", "lines.map(line, workload(line.writer))"]
affects:
  - >-
    ifCollected(list('PersistentVolumeClaim')).filter(c, c.status.phase == 'Pending'
    && first(annotation(c, 'volume.kubernetes.io/storage-provisioner'), ref('StorageClass', c.spec.storageClassName).provisioner).contains('vsphere'))
echoes: [incorrect user name or password, 'provisioner .csi\.vsphere\.vmware\.com']
cite: [reports.take(1), lines]

summary: vCenter refuses the user name or password in Secret kube-system/vsphere-creds, so vSphere volumes cannot be made or moved.
explanation: >-
  The storage driver, the problem detector and the Machine API log in with copies of this Secret. The password has been
  changed, has expired or was saved with a trailing newline. Their retries can lock the account, after which the right
  password is refused as well.
remedy: >-
  Extract the Secret, write the current login into its files, as user@domain and with no final newline, and put them back.
  Then unlock the account. The copies follow by themselves.
commands:
  - run: mkdir -p vcenter-login && oc extract secret/vsphere-creds -n kube-system --to=vcenter-login
    note: Save the Secret's files in the folder vcenter-login, and keep it private
  - run: oc set data secret/vsphere-creds -n kube-system --from-file=vcenter-login
    note: Store them again, after writing the current login into them
verify:
  run: oc get clusteroperator storage
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - title: Changing vSphere credentials and settings
    url: https://access.redhat.com/solutions/4618011

tests:
  fires:
    - name: from the operator
      objects:
        ClusterOperator storage:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: "failed to connect to vc.example.com: ServerFaultCode: Cannot complete login due to an incorrect user name or password."
      says: [vsphere-creds]
    - name: only the problem detector's log shows it
      logs:
        openshift-cluster-storage-operator/vsphere-problem-detector-operator-1/detector: >-
          Cannot complete login due to an incorrect user name or password.
  silent:
    - name: corrected yesterday
      logs:
        openshift-cluster-csi-drivers/vmware-vsphere-csi-driver-controller-1/csi-driver: "now-1d Cannot complete login due to an incorrect user name or password."
