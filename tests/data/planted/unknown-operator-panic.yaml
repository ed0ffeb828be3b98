# A panic that no rule could know.
blames: Deployment openshift-cluster-storage-operator/csi-snapshot-controller
quotes: assignment to entry in nil map
explains: [ClusterOperator csi-snapshot-controller]
changes:
  - of: Pod */csi-snapshot-controller-55*
    set:
      status:
        containerStatuses:
          - name: snapshot-controller
            ready: false
            state: {running: null, waiting: {reason: CrashLoopBackOff}}
            restartCount: 12
            lastState: {terminated: {reason: Error, exitCode: 2, startedAt: now-2m, finishedAt: now-1m}}
        conditions:
          - {type: Ready, status: "False", lastTransitionTime: now-40m}
    previous_log: [snapshot-controller, 'panic: assignment to entry in nil map']
  - of: Deployment openshift-cluster-storage-operator/csi-snapshot-controller
    set:
      status:
        readyReplicas: 0
        availableReplicas: 0
        conditions:
          - {type: Available, status: "False", lastTransitionTime: now-40m, reason: MinimumReplicasUnavailable, message: 'Deployment does not have minimum availability.'}
  - of: ClusterOperator csi-snapshot-controller
    set:
      status:
        conditions:
          - {type: Available, status: "False", lastTransitionTime: now-35m, reason: CSISnapshotController_Deploying, message: 'CSISnapshotControllerAvailable: Waiting for Deployment'}
