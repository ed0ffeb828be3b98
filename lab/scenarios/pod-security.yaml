format: 1
about: The namespace now enforces the restricted level, which the pods do not meet.
objects:
  Deployment legacy: {}
healthy: {Deployment legacy: ready}
fault:
  - oc label namespace/$NS pod-security.kubernetes.io/enforce=restricted
  - wait-until-refused: {}
  - oc scale deployment/legacy --replicas=2
broken:
  Deployment legacy: {status: {conditions: [{message: violates PodSecurity}]}}
cause: {rule: workload.pod-security-refused, subject: Deployment legacy, says: restricted}
fix: [oc label namespace, oc rollout restart]
