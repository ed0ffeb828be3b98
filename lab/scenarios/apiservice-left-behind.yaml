format: 1
about: An add-on was removed, but its APIService was not, so a namespace cannot finish deleting.
alone: true
objects:
  Service metrics: {spec: {ports: [{port: 443}]}}
  Namespace retired: {}
  Deployment metrics: {}
healthy: {Deployment metrics: ready}
fault:
  - oc delete service/metrics deployment/metrics
  - create:
      APIService v1.metrics.example:
        spec:
          service: {namespace: $NS, name: metrics}
  - wait: {APIService v1.metrics.example: {status: {conditions: [{reason: ServiceNotFound}]}}}
  - oc delete namespace/retired --wait=false
broken:
  Namespace retired: {status: {conditions: [{reason: DiscoveryFailed}]}}
cause: {rule: api.apiservice-orphaned, subject: APIService v1.metrics.example, says: does not exist}
fix: [oc delete]
recovered: {Namespace retired: gone}
