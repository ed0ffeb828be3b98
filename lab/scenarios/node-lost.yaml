format: 1
about: A worker stops reporting, and its host is started again.
alone: true
objects:
  Node worker-3:
    metadata: {labels: {node-role.kubernetes.io/worker: ""}}
  DaemonSet agent: {}
  Deployment pinned: {pod: {nodeSelector: {kubernetes.io/hostname: worker-3}}}
healthy:
  Node worker-3: {spec: {taints: null}}
  DaemonSet agent: ready
  Deployment pinned: ready
fault:
  - power-off: worker-3
broken:
  Node worker-3: {spec: {taints: [{key: unreachable}]}}
  Deployment pinned: {status: {unavailableReplicas: 1}}
cause: {rule: generic.node-not-ready, subject: Node worker-3, says: Kubelet stopped posting}
by_hand:
  - power-on: worker-3
