# An uninstalled product left its webhook behind, so no pod can be created.
blames: ValidatingWebhookConfiguration policy-check
quotes: not found
explains: [ClusterOperator insights, ClusterOperator service-ca]
changes:
  - of: Deployment openshift-insights/insights-operator
    set:
      status:
        readyReplicas: 0
        availableReplicas: 0
        conditions:
          - {type: ReplicaFailure, status: "True", lastTransitionTime: now-40m, reason: FailedCreate, message: 'Internal error occurred: failed calling webhook "check.policy.example.com": failed to call webhook: Post "https://policy-webhook.policy-system.svc:443/check?timeout=5s": service "policy-webhook" not found'}
  - of: Deployment openshift-service-ca/service-ca
    set:
      status:
        readyReplicas: 0
        availableReplicas: 0
        conditions:
          - {type: ReplicaFailure, status: "True", lastTransitionTime: now-40m, reason: FailedCreate, message: 'Internal error occurred: failed calling webhook "check.policy.example.com": failed to call webhook: Post "https://policy-webhook.policy-system.svc:443/check?timeout=5s": service "policy-webhook" not found'}
  - of: ClusterOperator insights
    set:
      status:
        conditions:
          - {type: Degraded, status: "True", lastTransitionTime: now-35m, reason: PeriodicGatherFailed, message: 'Unable to create the gathering job: Internal error occurred: failed calling webhook "check.policy.example.com": failed to call webhook: Post "https://policy-webhook.policy-system.svc:443/check?timeout=5s": service "policy-webhook" not found'}
  - of: ClusterOperator service-ca
    set:
      status:
        conditions:
          - {type: Available, status: "False", lastTransitionTime: now-35m, reason: ManagedDeploymentsNotReady, message: 'Deployment does not have available replicas'}
add:
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: policy-check, creationTimestamp: now-80m, resourceVersion: "1"}
    webhooks:
      - name: check.policy.example.com
        failurePolicy: Fail
        clientConfig: {service: {namespace: policy-system, name: policy-webhook, path: /check}}
        rules: [{apiGroups: ["*"], apiVersions: ["*"], operations: [CREATE], resources: ["*"]}]
