id: registry.object-store-unusable
title: The image registry cannot use its bucket
severity: error
confidence: likely
is: storage-backend

for: [Config.imageregistry.operator.openshift.io, ClusterOperator]
let:
  report: >-
    object.status.conditions.find(c, c.contains('unable to sync storage configuration')
    && !c.matches(r'exactly one storage type|access mode|persistentvolumeclaims|PVC|not configured'))
  config: registryConfig()
when:
  - reportsForRegistry(object) && report != null
adjust:
  - {when: "within(report, '5m')", severity: info}
subjects: [config, "ref('ClusterOperator', 'image-registry')"]
affects: ["registryDeployment()"]
cite: [report, "config.status.conditions.find(c, c.type == 'StorageExists' && c.status != 'True').message"]
since: report

summary: The image registry's operator cannot reach, create or log in to the object storage in its configuration.
explanation: >-
  The operator checks the bucket or container before it deploys anything. It uses Secret
  image-registry-private-configuration-user if that exists, and otherwise the cluster's cloud credentials. Rotated keys, a
  deleted bucket, a cloud policy or a private CA make the check fail.
remedy: >-
  {{ report.contains('x509') ? "Name a ConfigMap with the endpoint's CA in the storage's trustedCA, or add it to the cluster's trust bundle."
  : 'Correct the credentials, endpoint or permission that the end of the message names.' }}
commands:
  - run: oc get configs.imageregistry.operator.openshift.io cluster -o jsonpath='{.spec.storage}'
    note: Read the storage settings
  - run: oc logs -n openshift-image-registry deployment/cluster-image-registry-operator --tail=50
    note: Read the operator's latest errors
verify:
  run: oc get clusteroperator image-registry
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - {title: The image registry operator's settings, url: "https://github.com/openshift/cluster-image-registry-operator#registry-resource"}

tests:
  fires:
    - name: Swift refuses the login
      objects:
        ClusterOperator image-registry:
          status: {conditions: [{type: Progressing, status: "True", message: "unable to sync storage configuration: Failed to authenticate provider client: Authentication failed"}]}
      says: [Authentication failed]
    - name: for only two minutes
      objects:
        ClusterOperator image-registry:
          status:
            conditions:
              - type: Progressing
                status: "True"
                message: "unable to sync storage configuration: Failed to authenticate provider client: Authentication failed"
                lastTransitionTime: now-2m
      severity: info
  silent:
    - name: a claim is at fault, not a bucket
      objects:
        ClusterOperator image-registry:
          status: {conditions: [{type: Progressing, status: "True", message: "unable to sync storage configuration: cannot use ReadWriteOnce access mode with RollingUpdate rollout strategy"}]}
