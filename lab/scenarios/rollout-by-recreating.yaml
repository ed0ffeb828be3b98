format: 1
about: A Deployment has stopped its only pod, and the new one is not ready yet.
objects:
  Deployment notes: {spec: {strategy: {type: Recreate}}}
  Service notes: {}
healthy: {Deployment notes: ready}
fault:
  - oc set image deployment/notes app=registry.example/notes:unready
broken:
  Pod *: {status: {phase: Running, containerStatuses: [{image: unready}]}}
