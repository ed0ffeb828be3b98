# The nodes that every scenario finds.

master-0:
  metadata:
    labels: {node-role.kubernetes.io/master: "", node-role.kubernetes.io/control-plane: "", topology.kubernetes.io/zone: a}
  spec:
    taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]
worker-0:
  metadata:
    labels: {node-role.kubernetes.io/worker: "", topology.kubernetes.io/zone: a}
worker-1:
  metadata:
    labels: {node-role.kubernetes.io/worker: "", topology.kubernetes.io/zone: b}
worker-2:
  metadata:
    labels: {node-role.kubernetes.io/worker: "", topology.kubernetes.io/zone: b, disk: ssd}
infra-0:
  metadata:
    labels: {node-role.kubernetes.io/infra: "", topology.kubernetes.io/zone: c}
  spec:
    taints: [{key: dedicated, value: infra, effect: NoSchedule}]
