id: storage.vsphere-too-old
title: vCenter, a host or a node's virtual hardware is too old for the storage driver
severity: warning
confidence: proven
is: update-blocked

for: ClusterOperator
let:
  wording: r'node \S+ has hardware version [^\n]+|host \S+ is on ESXI version [^\n]+|found older vcenter version [^\n]+'
  report: object.status.conditions.find(c, c.matches(wording))
when:
  - name(object) == 'storage' && report != null
adjust:
  - {when: "!ready(object)", severity: error}
subjects: [object, 'ref("Node", capture(report, r"node (\S+) has hardware"))']
affects: [object]
cite: [report]

summary: "vSphere is too old for the CSI driver: {{ capture(report, wording) }}."
explanation: >-
  The operator checks vCenter, each host and each node before it installs the driver or allows a minor update. It names
  only the first that fails, so there may be more.
remedy: Update what is named, and the template for new machines. Restart the driver's operator to have it check again at once.
commands:
  - run: oc delete pod -n openshift-cluster-csi-drivers -l name=vmware-vsphere-csi-driver-operator
    note: Restart the driver's operator, once the update is done
warning: Raising a machine's hardware version needs a power cycle. Drain its node first.
verify:
  run: oc get clusteroperator storage
  expect: The operator no longer reports an old version.
  within: 10m
references:
  - title: What the vSphere driver's operator checks
    url: https://github.com/openshift/enhancements/pull/961

tests:
  fires:
    - name: hardware version 13
      objects:
        ClusterOperator storage:
          status:
            conditions: [{type: Upgradeable, status: "False", message: "node worker-1 has hardware version vmx-13, which is below the minimum required version 15"}]
      says: [vmx-13]
      severity: error
  silent:
    - name: held for another reason
      objects:
        ClusterOperator storage:
          status:
            conditions: [{type: Upgradeable, status: "False", message: found existing unsupported csi.vsphere.vmware.com driver}]
