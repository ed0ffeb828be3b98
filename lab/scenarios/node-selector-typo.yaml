format: 1
about: A node selector has a value that no node has.
objects:
  Deployment search: {pod: {nodeSelector: {disk: ssd}}}
healthy: {Deployment search: ready}
fault:
  - oc patch deployment/search -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"sdd"}}}}}'
broken:
  Pod *: {status: {conditions: [{message: node affinity/selector}]}}
cause: {rule: generic.unschedulable, subject: Deployment search, says: disk=sdd}
fix: [oc patch]
