# A worker stops, and every pod on it goes unready.
blames: Node *worker-a-*
quotes: Kubelet stopped posting node status
explains: [DaemonSet openshift-dns/dns-default, ClusterOperator machine-config, ClusterVersion version]
changes:
  - of: Node *worker-a-*
    set:
      status:
        conditions:
          - {type: Ready, status: "Unknown", lastTransitionTime: now-40m, reason: NodeStatusUnknown, message: 'Kubelet stopped posting node status.'}
          - {type: MemoryPressure, status: "Unknown", lastTransitionTime: now-40m, reason: NodeStatusUnknown, message: 'Kubelet stopped posting node status.'}
          - {type: DiskPressure, status: "Unknown", lastTransitionTime: now-40m, reason: NodeStatusUnknown, message: 'Kubelet stopped posting node status.'}
  - of: Pod *
    on: "*worker-a-*"
    set:
      status:
        conditions:
          - {type: Ready, status: "False", lastTransitionTime: now-40m}
  - of: DaemonSet openshift-dns/dns-default
    set:
      status:
        numberReady: 5
        numberAvailable: 5
        numberUnavailable: 1
  - of: DaemonSet openshift-ovn-kubernetes/ovnkube-node
    set:
      status:
        numberReady: 5
        numberAvailable: 5
        numberUnavailable: 1
  - of: DaemonSet openshift-machine-config-operator/machine-config-daemon
    set:
      status:
        numberReady: 5
        numberAvailable: 5
        numberUnavailable: 1
  - of: Deployment openshift-monitoring/kube-state-metrics
    set:
      status:
        readyReplicas: 0
        availableReplicas: 0
        conditions:
          - {type: Available, status: "False", lastTransitionTime: now-40m, reason: MinimumReplicasUnavailable, message: 'Deployment does not have minimum availability.'}
  - of: ClusterOperator machine-config
    set:
      status:
        conditions:
          - {type: Degraded, status: "True", lastTransitionTime: now-35m, reason: MachineConfigDaemonFailed, message: 'Failed to resync because: error during waitForDaemonsetRollout: daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)'}
  - of: ClusterVersion version
    set:
      status:
        conditions:
          - {type: Failing, status: "True", lastTransitionTime: now-30m, reason: ClusterOperatorDegraded, message: 'Cluster operator machine-config is degraded'}
