format: 1
about: A quota has room for two pods of 500m, and a third is wanted.
objects:
  ResourceQuota compute: {spec: {hard: {requests.cpu: "1"}}}
  Deployment orders:
    spec: {replicas: 2}
    container: {resources: {requests: {cpu: 500m}}}
healthy: {Deployment orders: ready}
fault:
  - oc scale deployment/orders --replicas=3
broken:
  Deployment orders: {status: {conditions: [{message: exceeded quota}]}}
cause: {rule: workload.quota-exceeded, subject: ResourceQuota compute, says: exceeded quota}
fix: [oc patch, oc rollout restart]
