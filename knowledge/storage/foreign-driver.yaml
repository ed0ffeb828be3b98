id: storage.foreign-driver
title: A CSI driver from another vendor blocks OpenShift's own
severity: warning
confidence: proven
is: update-blocked

for: ClusterOperator
let:
  wording: r'found existing unsupported (\S+) driver|detected CSI driver (\S+) that is not provided by OpenShift'
  report: object.status.conditions.find(c, c.matches(wording))
  driver: capture(report, wording)
when:
  - name(object) == 'storage' && report != null
adjust:
  - {when: "!ready(object)", severity: error}
subjects: ["ref('CSIDriver', driver)", object]
affects: [object]
cite: [report]

summary: A {{ driver }} driver that OpenShift did not install is present, so the storage operator does not install its own.
explanation: >-
  Two drivers cannot share a name. The operator leaves the vendor's in place, and holds back updates to releases that need
  its own. A registration left on a node counts too.
remedy: Remove the vendor's Deployment, DaemonSet, configuration and CSIDriver. OpenShift's driver then takes over the volumes.
commands:
  - run: oc get csidriver {{ driver }} -o yaml > csidriver.yaml
    note: Save the CSIDriver, and check that it is the vendor's
  - run: oc delete csidriver {{ driver }}
    note: Delete it, only once the vendor's Deployment and DaemonSet are removed
warning: No volume can be attached or mounted until the new driver runs. Leave the claims and volumes in place.
verify:
  run: oc get clusteroperator storage
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - title: Why the operator refuses another driver
    url: https://github.com/openshift/cluster-storage-operator/pull/152

tests:
  fires:
    - name: the vendor's vSphere driver
      objects:
        ClusterOperator storage:
          status:
            conditions: [{type: Upgradeable, status: "False", message: "VMwareVSphereControllerUpgradeable: found existing unsupported csi.vsphere.vmware.com driver"}]
      subject: CSIDriver csi.vsphere.vmware.com
      severity: error
  silent:
    - name: held for another reason
      objects:
        ClusterOperator storage:
          status:
            conditions: [{type: Upgradeable, status: "False", message: "found older vcenter version 6.7.0, minimum required version is 6.7.3"}]
