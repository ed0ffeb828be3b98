format: 1
about: The only node that a pod may use is still cordoned after its maintenance.
alone: true
objects:
  Node gpu-0:
    metadata: {labels: {node-role.kubernetes.io/worker: "", gpu: "true"}}
  Deployment train: {pod: {nodeSelector: {gpu: "true"}}}
healthy: {Deployment train: ready}
fault:
  - oc adm drain gpu-0 --ignore-daemonsets
broken:
  Node gpu-0: {spec: {taints: [{key: unschedulable}]}}
  Pod *: {status: {conditions: [{message: were unschedulable}]}}
cause: {rule: generic.unschedulable, subject: Node gpu-0, says: scheduling is disabled}
fix: [oc adm uncordon]
