format: 1
about: Replicas must be spread evenly over three zones, and the only node of one zone is tainted.
objects:
  Deployment feed:
    spec: {replicas: 2}
    pod:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: feed}}
healthy: {Deployment feed: ready}
fault:
  - oc scale deployment/feed --replicas=3
broken:
  Pod *: {status: {conditions: [{message: topology spread}]}}
cause: {rule: generic.unschedulable, subject: Deployment feed, says: topology spread}
fix: [oc patch]
