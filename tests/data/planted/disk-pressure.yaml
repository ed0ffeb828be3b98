# A worker's disk fills, and its kubelet evicts pods.
blames: Node *worker-b-*
quotes: kubelet has disk pressure
explains: [DaemonSet openshift-multus/network-metrics-daemon]
changes:
  - of: Node *worker-b-*
    set:
      status:
        conditions:
          - {type: DiskPressure, status: "True", lastTransitionTime: now-40m, reason: KubeletHasDiskPressure, message: 'kubelet has disk pressure'}
  - of: Pod openshift-multus/network-metrics-daemon-*
    on: "*worker-b-*"
    set:
      status:
        phase: Failed
        reason: Evicted
        message: 'The node was low on resource: ephemeral-storage.'
        conditions:
          - {type: Ready, status: "False", lastTransitionTime: now-40m}
  - of: Pod openshift-network-diagnostics/network-check-target-*
    on: "*worker-b-*"
    set:
      status:
        phase: Failed
        reason: Evicted
        message: 'The node was low on resource: ephemeral-storage.'
        conditions:
          - {type: Ready, status: "False", lastTransitionTime: now-40m}
  - of: DaemonSet openshift-multus/network-metrics-daemon
    set:
      status:
        numberReady: 5
        numberAvailable: 5
        numberUnavailable: 1
  - of: DaemonSet openshift-network-diagnostics/network-check-target
    set:
      status:
        numberReady: 5
        numberAvailable: 5
        numberUnavailable: 1
