format: 1
about: A workload names a priority class that does not exist.
objects:
  Deployment alerts: {}
healthy: {Deployment alerts: ready}
fault:
  - oc patch deployment/alerts -p '{"spec":{"template":{"spec":{"priorityClassName":"urgent"}}}}'
broken:
  Deployment alerts: {status: {conditions: [{message: no PriorityClass}]}}
cause: {rule: generic.pods-refused, subject: Deployment alerts, says: no PriorityClass with name urgent}
fix: [oc rollout undo]
