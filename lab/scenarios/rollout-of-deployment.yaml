format: 1
about: A Deployment is seconds into a rollout, and its new pod is still being pulled.
objects:
  Deployment web: {spec: {replicas: 3}}
  Service web: {}
  PodDisruptionBudget web: {spec: {maxUnavailable: 1}}
healthy: {Deployment web: ready}
fault:
  - oc set image deployment/web app=registry.example/web:slow
broken:
  Pod *: {status: {containerStatuses: [{state: {waiting: {reason: ContainerCreating}}}]}}
