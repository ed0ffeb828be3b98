format: 1
about: Four replicas must each have a node of their own, and there are three workers.
objects:
  Deployment cache:
    spec: {replicas: 3}
    pod:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: cache}}}
healthy: {Deployment cache: ready}
fault:
  - oc scale deployment/cache --replicas=4
broken:
  Pod *: {status: {conditions: [{message: anti-affinity}]}}
cause: {rule: generic.unschedulable, subject: Deployment cache, says: anti-affinity}
fix: [oc scale]
