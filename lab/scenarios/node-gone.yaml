format: 1
about: A worker's host is gone for good, and a StatefulSet's pod stays bound to it.
alone: true
objects:
  Node worker-4:
    metadata: {labels: {node-role.kubernetes.io/worker: ""}}
  StatefulSet database:
    pod:
      tolerations: [{key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 0}]
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference: {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [worker-4]}]}
healthy:
  StatefulSet database: ready
  Pod database-0: {spec: {nodeName: worker-4}}
fault:
  - power-off: worker-4
broken:
  Pod database-0: {metadata: {deletionTimestamp: .}}
  StatefulSet database: {status: {readyReplicas: null}}
cause: {rule: generic.node-not-ready, subject: Node worker-4, says: Kubelet stopped posting}
by_hand:
  - oc delete node/worker-4
  # The pod collector does this too, but only after a minute.
  - oc delete pod/database-0 --force
recovered:
  Pod database-0: {spec: {nodeName: "worker-[012]"}}
  StatefulSet database: ready
