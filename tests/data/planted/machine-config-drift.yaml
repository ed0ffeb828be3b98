# Someone edited a managed file on a worker.
blames: Node *worker-b-*
quotes: content mismatch for file
explains: [ClusterOperator machine-config]
changes:
  - of: Node *worker-b-*
    set:
      metadata:
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-1: content mismatch for file "/etc/chrony.conf"'
  - of: MachineConfigPool worker
    set:
      status:
        degradedMachineCount: 1
        conditions:
          - {type: NodeDegraded, status: "True", lastTransitionTime: now-40m, reason: 1 nodes are reporting degraded status on sync, message: 'A node is reporting: unexpected on-disk state validating against rendered-worker-1: content mismatch for file "/etc/chrony.conf"'}
          - {type: Degraded, status: "True", lastTransitionTime: now-40m}
  - of: ClusterOperator machine-config
    set:
      status:
        conditions:
          - {type: Degraded, status: "True", lastTransitionTime: now-35m, reason: RequiredPoolsFailed, message: 'error during syncRequiredMachineConfigPools: error MachineConfigPool worker is not ready, retrying'}
