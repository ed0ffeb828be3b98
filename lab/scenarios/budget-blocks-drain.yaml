format: 1
about: A budget wants the only replica available, so a node cannot be drained.
alone: true
objects:
  Node old-0:
    metadata: {labels: {node-role.kubernetes.io/worker: ""}}
  Deployment broker:
    pod:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference: {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [old-0]}]}
  PodDisruptionBudget broker: {spec: {minAvailable: 1}}
healthy:
  Deployment broker: ready
  Pod *: {spec: {nodeName: old-0}}
  PodDisruptionBudget broker: {status: {currentHealthy: 1}}
fault:
  - oc adm cordon old-0
broken:
  Node old-0: {spec: {taints: [{key: unschedulable}]}}
cause: {rule: node.drain-held-by-budget, subject: PodDisruptionBudget broker, says: old-0}
fix: [oc scale]
by_hand:
  - wait: {PodDisruptionBudget broker: {status: {disruptionsAllowed: 1}}}
  - oc adm drain old-0 --ignore-daemonsets
recovered: {Deployment broker: ready}
