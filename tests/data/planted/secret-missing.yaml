# The console's serving certificate was deleted, and its new pods cannot mount it.
blames: Deployment openshift-console/console
quotes: console-serving-cert
explains: [ClusterOperator console]
changes:
  - of: Pod openshift-console/console-*
    set:
      status:
        phase: Pending
        containerStatuses:
          - name: console
            ready: false
            state: {running: null, waiting: {reason: ContainerCreating}}
        conditions:
          - {type: Ready, status: "False", lastTransitionTime: now-40m}
    event: [FailedMount, 'MountVolume.SetUp failed for volume "console-serving-cert" : secret "console-serving-cert" not found']
  - of: Deployment openshift-console/console
    set:
      status:
        readyReplicas: 0
        availableReplicas: 0
        conditions:
          - {type: Available, status: "False", lastTransitionTime: now-40m, reason: MinimumReplicasUnavailable, message: 'Deployment does not have minimum availability.'}
  - of: ClusterOperator console
    set:
      status:
        conditions:
          - {type: Available, status: "False", lastTransitionTime: now-35m, reason: Deployment_InsufficientReplicas, message: 'DeploymentAvailable: 0 replicas available for console deployment'}
