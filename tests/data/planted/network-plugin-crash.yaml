# One node's network plugin dies, which takes the node and its pods with it.
blames: DaemonSet openshift-ovn-kubernetes/ovnkube-node
quotes: failed to start node network controller
explains: [Node *worker-c-*, ClusterOperator network, DaemonSet openshift-dns/dns-default]
changes:
  - of: Pod openshift-ovn-kubernetes/ovnkube-node-*
    on: "*worker-c-*"
    set:
      status:
        containerStatuses:
          - name: ovnkube-controller
            ready: false
            state: {running: null, waiting: {reason: CrashLoopBackOff}}
            restartCount: 12
            lastState: {terminated: {reason: Error, exitCode: 1, startedAt: now-2m, finishedAt: now-1m}}
        conditions:
          - {type: Ready, status: "False", lastTransitionTime: now-40m}
    previous_log: [ovnkube-controller, 'F1024 14:44:00.000000 1 ovnkube.go:137] failed to run ovnkube: failed to start node network controller: no usable uplink']
  - of: DaemonSet openshift-ovn-kubernetes/ovnkube-node
    set:
      status:
        numberReady: 5
        numberAvailable: 5
        numberUnavailable: 1
  - of: Node *worker-c-*
    set:
      status:
        conditions:
          - {type: Ready, status: "False", lastTransitionTime: now-38m, reason: KubeletNotReady, message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/.'}
  - of: Pod openshift-dns/dns-default-*
    on: "*worker-c-*"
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
  - of: ClusterOperator network
    set:
      status:
        conditions:
          - {type: Degraded, status: "True", lastTransitionTime: now-35m, reason: RolloutHung, message: 'DaemonSet "/openshift-ovn-kubernetes/ovnkube-node" rollout is not making progress'}
