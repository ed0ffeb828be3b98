# Both Prometheus pods are killed for memory, again and again.
blames: StatefulSet openshift-monitoring/prometheus-k8s
quotes: OOMKilled
explains: [ClusterOperator monitoring, ClusterVersion version]
changes:
  - of: Pod openshift-monitoring/prometheus-k8s-*
    set:
      status:
        containerStatuses:
          - name: prometheus
            ready: false
            state: {running: null, waiting: {reason: CrashLoopBackOff}}
            restartCount: 12
            lastState: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: now-2m, finishedAt: now-1m}}
        conditions:
          - {type: Ready, status: "False", lastTransitionTime: now-40m}
  - of: StatefulSet openshift-monitoring/prometheus-k8s
    set:
      status:
        readyReplicas: 0
        availableReplicas: 0
  - of: ClusterOperator monitoring
    set:
      status:
        conditions:
          - {type: Available, status: "False", lastTransitionTime: now-35m, reason: UpdatingPrometheusFailed, message: 'UpdatingPrometheus: waiting for Prometheus openshift-monitoring/k8s: context deadline exceeded'}
  - of: ClusterVersion version
    set:
      status:
        conditions:
          - {type: Failing, status: "True", lastTransitionTime: now-30m, reason: ClusterOperatorNotAvailable, message: 'Cluster operator monitoring is not available'}
