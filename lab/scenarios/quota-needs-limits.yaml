format: 1
about: A new quota counts memory limits, which the pods do not set.
objects:
  Deployment billing: {}
healthy: {Deployment billing: ready}
fault:
  - oc create quota memory --hard=limits.memory=4Gi
  - wait: {ResourceQuota memory: {status: {used: {limits.memory: "0"}}}}
  - oc scale deployment/billing --replicas=2
broken:
  Deployment billing: {status: {conditions: [{message: must specify limits.memory}]}}
cause: {rule: workload.quota-needs-requests, subject: Deployment billing, says: must specify}
fix: [oc patch]
