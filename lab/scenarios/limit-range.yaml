format: 1
about: A container's memory limit is raised above what the LimitRange allows.
objects:
  LimitRange sizes: {spec: {limits: [{type: Container, max: {memory: 512Mi}}]}}
  Deployment reports: {}
healthy: {Deployment reports: ready}
fault:
  - oc set resources deployment/reports --limits=memory=2Gi
broken:
  Deployment reports: {status: {conditions: [{message: maximum memory usage}]}}
cause: {rule: workload.limit-range-refused, subject: Deployment reports, says: maximum memory usage}
fix: [oc patch]
