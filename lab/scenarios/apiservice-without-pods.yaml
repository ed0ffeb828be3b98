format: 1
about: The server of an aggregated API is scaled to zero.
alone: true
objects:
  Service adapter: {spec: {ports: [{name: https, port: 443}]}}
  Deployment adapter: {}
healthy: {Deployment adapter: ready}
fault:
  - oc scale deployment/adapter --replicas=0
  - create:
      APIService v1.adapter.example:
        spec:
          group: adapter.example
          version: v1
          groupPriorityMinimum: 100
          versionPriority: 100
          service: {namespace: $NS, name: adapter}
broken:
  Pod *: gone
  APIService v1.adapter.example: {status: {conditions: [{reason: MissingEndpoints}]}}
cause: {rule: api.apiservice-unavailable, subject: APIService v1.adapter.example, says: has no ready pod}
by_hand:
  # No server runs in the lab that could answer for it.
  - oc delete apiservice/v1.adapter.example
