id: storage.vsphere-inventory-changed
title: A datastore, datacenter or machine is not where the cluster expects it in vCenter
severity: error
confidence: likely
is: storage-backend

for: ClusterOperator
let:
  report: >-
    object.status.conditions.find(c, c.matches(r'(?i)vsphere') && c.matches(
    r'(?i)(failed|unable) to find VM|(datastore|datacenter|folder) \S+ not found|is not a vSphere node'))
when:
  - name(object) == 'storage' && report != null
adjust:
  - {when: "within(report, '5m')", severity: info}
  - {when: ready(object), severity: warning}
subjects: [object, "ref('ConfigMap', 'openshift-config', 'cloud-provider-config')"]
cite: [report]
since: report

summary: The storage operator cannot find in vCenter something that the cluster's configuration or one of its nodes names.
explanation: >-
  The cloud provider configuration names the datacenter, datastore and folder by path, and each node names its machine by
  UUID. Renaming, moving or restoring them breaks the link, and an object that the account may not see is reported as not found.
remedy: Restore the name in vCenter or correct the configuration. Delete any Node whose machine is gone.
commands:
  - run: oc get configmap cloud-provider-config -n openshift-config -o yaml
    note: Read the names in the configuration
  - run: oc get nodes -o custom-columns=NAME:.metadata.name,PROVIDER:.spec.providerID
    note: List each node's virtual machine id
warning: A change to the cloud provider configuration can reboot every node in turn.
verify:
  run: oc get clusteroperator storage
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - title: Changing vSphere credentials and settings
    url: https://access.redhat.com/solutions/4618011

tests:
  fires:
    - name: a renamed datastore
      objects:
        ClusterOperator storage:
          status:
            conditions: [{type: Degraded, status: "True", message: "VMwareVSphereControllerDegraded: unable to fetch default datastore url: datastore 'ds1' not found"}]
      says: [ds1]
    - name: for only two minutes
      objects:
        ClusterOperator storage:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: "VMwareVSphereControllerDegraded: unable to fetch default datastore url: datastore 'ds1' not found"
                lastTransitionTime: now-2m
      severity: info
    - name: the operator only notes it
      objects:
        ClusterOperator storage:
          status:
            conditions:
              - type: Available
                status: "True"
                message: "VMwareVSphereControllerDegraded: unable to fetch default datastore url: datastore 'ds1' not found"
      severity: warning
  silent:
    - name: a Secret is missing instead
      objects:
        ClusterOperator storage:
          status:
            conditions: [{type: Degraded, status: "True", message: 'VMwareVSphereControllerDegraded: secret "vmware-vsphere-cloud-credentials" not found'}]
