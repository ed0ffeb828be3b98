format: 1
about: The pod of an aggregated API is ready, but the API server cannot reach it.
alone: true
objects:
  Service adapter: {spec: {ports: [{name: https, port: 443}]}}
  Deployment adapter: {}
healthy: {Deployment adapter: ready}
fault:
  - create:
      APIService v1.adapter.example:
        spec:
          service: {namespace: $NS, name: adapter}
broken:
  APIService v1.adapter.example: {status: {conditions: [{reason: FailedDiscoveryCheck}]}}
cause: {rule: api.apiservice-unavailable, subject: APIService v1.adapter.example, says: pods are ready}
by_hand:
  # No server runs in the lab that could answer for it.
  - oc delete apiservice/v1.adapter.example
