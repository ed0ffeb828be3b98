format: 1
about: A pod asks for more CPU than any node has.
objects:
  Deployment render: {}
healthy: {Deployment render: ready}
fault:
  - oc set resources deployment/render --requests=cpu=64
broken:
  Pod *: {status: {conditions: [{message: Insufficient cpu}]}}
cause: {rule: generic.unschedulable, subject: Deployment render, says: Insufficient cpu}
fix: [oc patch]
