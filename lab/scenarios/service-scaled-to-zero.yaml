format: 1
about: The workload behind a Service is scaled to zero, and another workload is set up to call it.
objects:
  Deployment stock: {}
  Service stock: {}
  Deployment shop: {container: {env: [{name: STOCK_URL, value: "http://stock:8080"}]}}
healthy:
  Deployment shop: ready
  EndpointSlice *: {endpoints: [{conditions: {ready: true}, targetRef: {name: stock}}]}
fault:
  - oc scale deployment/stock --replicas=0
broken:
  Deployment stock: {status: {replicas: null}}
  EndpointSlice *: {metadata: {name: stock}, endpoints: null}
cause: {rule: traffic.backend-scaled-to-zero, subject: Deployment stock, says: scaled to 0}
fix: [oc scale]
