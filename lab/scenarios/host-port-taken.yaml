format: 1
about: Four replicas want the same port of their host, and there are three workers.
objects:
  Deployment edge:
    spec: {replicas: 3}
    container: {ports: [{containerPort: 8080, hostPort: 8443}]}
healthy: {Deployment edge: ready}
fault:
  - oc scale deployment/edge --replicas=4
broken:
  Pod *: {status: {conditions: [{message: free ports}]}}
cause: {rule: generic.unschedulable, subject: Deployment edge, says: free ports}
fix: [oc scale]
