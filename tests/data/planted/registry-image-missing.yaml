# The internal registry's own image is gone from where it is pulled.
blames: Deployment openshift-image-registry/image-registry
quotes: manifest unknown
explains: [ClusterOperator image-registry]
changes:
  - of: Pod openshift-image-registry/image-registry-*
    set:
      status:
        phase: Pending
        containerStatuses:
          - name: registry
            ready: false
            state: {running: null, waiting: {reason: ImagePullBackOff}}
        conditions:
          - {type: Ready, status: "False", lastTransitionTime: now-40m}
    event: [Failed, 'Failed to pull image "registry.lab.test/ocp/registry:4.18": reading manifest 4.18 in registry.lab.test/ocp/registry: manifest unknown']
  - of: Deployment openshift-image-registry/image-registry
    set:
      status:
        readyReplicas: 0
        availableReplicas: 0
        conditions:
          - {type: Available, status: "False", lastTransitionTime: now-40m, reason: MinimumReplicasUnavailable, message: 'Deployment does not have minimum availability.'}
  - of: ClusterOperator image-registry
    set:
      status:
        conditions:
          - {type: Available, status: "False", lastTransitionTime: now-35m, reason: NoReplicasAvailable, message: 'Available: The deployment does not have available replicas'}
