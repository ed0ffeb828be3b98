id: storage.vcenter-unreachable
title: The cluster cannot reach vCenter, or does not trust it
severity: error
confidence: likely
is: storage-backend

for: ClusterOperator
let:
  report: >-
    object.status.conditions.find(c, c.matches(r'(?i)vsphere|vcenter')
    && c.matches(r'/sdk.*(timeout|no such host|connection refused|no route to host|x509: |proxyconnect|deadline exceeded|Service Unavailable|Forbidden|EOF)'))
when:
  - name(object) == 'storage' && report != null
adjust:
  - {when: "within(report, '5m')", severity: info}
  - {when: ready(object), severity: warning}
subjects: [object, "ref('ConfigMap', 'openshift-config', 'cloud-provider-config')"]
affects:
  - >-
    ifCollected(list('PersistentVolumeClaim')).filter(c, c.status.phase == 'Pending'
    && first(annotation(c, 'volume.kubernetes.io/storage-provisioner'), ref('StorageClass', c.spec.storageClassName).provisioner).contains('vsphere'))
echoes: ['https://[^ ]+/sdk']
cite: [report]
since: report

summary: >-
  The storage operator {{ report.contains('x509') ? 'does not trust the certificate of' : 'cannot reach' }}
  {{ first(capture(report, r'https://([^/ ]+)/sdk'), 'vCenter') }}.
explanation: >-
  A cluster installed for vSphere calls the vCenter API to check its settings and to create and attach volumes. A firewall,
  a renamed vCenter, a proxy that is not bypassed or a renewed certificate stops that. Volumes that are attached keep working.
remedy: >-
  Let the nodes reach vCenter on port 443, directly or by listing it in the proxy's noProxy. Check its name in the cloud
  provider configuration, and add its CA to the cluster's trust bundle if the error is about the certificate.
commands:
  - run: oc get configmap cloud-provider-config -n openshift-config -o yaml
    note: Read vCenter's address in the configuration
verify:
  run: oc get clusteroperator storage
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - title: Changing vSphere credentials and settings
    url: https://access.redhat.com/solutions/4618011
  - title: The storage operator is degraded without access to vCenter
    url: https://github.com/okd-project/okd/issues/621

tests:
  fires:
    - name: a firewall
      objects:
        ClusterOperator storage:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: 'VSphereProblemDetectorControllerDegraded: failed to connect to vc.example.com: Post "https://vc.example.com/sdk": dial tcp 10.0.0.9:443: i/o timeout'
      says: [cannot reach vc.example.com]
    - name: for only two minutes
      objects:
        ClusterOperator storage:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: >-
                  VSphereProblemDetectorControllerDegraded: failed to connect to vc.example.com: Post
                  "https://vc.example.com/sdk": dial tcp 10.0.0.9:443: i/o timeout
                lastTransitionTime: now-2m
      severity: info
    - name: the operator only notes it
      objects:
        ClusterOperator storage:
          status:
            conditions:
              - type: Available
                status: "True"
                message: >-
                  VSphereProblemDetectorControllerDegraded: failed to connect to vc.example.com: Post
                  "https://vc.example.com/sdk": dial tcp 10.0.0.9:443: i/o timeout
      severity: warning
  silent:
    - name: the API server was away
      objects:
        ClusterOperator storage:
          status:
            conditions: [{type: Degraded, status: "True", message: 'VSphereCSIDriverOperatorCRDegraded: Get "https://172.30.0.1/apis": connection refused'}]
