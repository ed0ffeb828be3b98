# The routers exit at start, so login and the console are unreachable.
blames: Deployment openshift-ingress/router-default
quotes: template file is truncated
explains: [ClusterOperator ingress, ClusterOperator console, ClusterOperator authentication]
changes:
  - of: Pod openshift-ingress/router-default-*
    set:
      status:
        containerStatuses:
          - name: router
            ready: false
            state: {running: null, waiting: {reason: CrashLoopBackOff}}
            restartCount: 12
            lastState: {terminated: {reason: Error, exitCode: 1, startedAt: now-2m, finishedAt: now-1m}}
        conditions:
          - {type: Ready, status: "False", lastTransitionTime: now-40m}
    previous_log: [router, 'error: cannot start, the template file is truncated']
  - of: Deployment openshift-ingress/router-default
    set:
      status:
        readyReplicas: 0
        availableReplicas: 0
        conditions:
          - {type: Available, status: "False", lastTransitionTime: now-40m, reason: MinimumReplicasUnavailable, message: 'Deployment does not have minimum availability.'}
  - of: IngressController */default
    set:
      status:
        conditions:
          - {type: Available, status: "False", lastTransitionTime: now-40m, reason: IngressControllerUnavailable, message: 'One or more status conditions indicate unavailable: DeploymentAvailable=False'}
  - of: ClusterOperator ingress
    set:
      status:
        conditions:
          - {type: Available, status: "False", lastTransitionTime: now-35m, reason: IngressUnavailable, message: 'The "default" ingress controller reports Available=False'}
  - of: ClusterOperator console
    set:
      status:
        conditions:
          - {type: Available, status: "False", lastTransitionTime: now-35m, reason: RouteHealth_FailedGet, message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.lab.test): EOF'}
  - of: ClusterOperator authentication
    set:
      status:
        conditions:
          - {type: Available, status: "False", lastTransitionTime: now-35m, reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable, message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.lab.test/healthz": EOF'}
  - of: ClusterVersion version
    set:
      status:
        conditions:
          - {type: Failing, status: "True", lastTransitionTime: now-30m, reason: ClusterOperatorsNotAvailable, message: 'Cluster operators authentication, console, ingress are not available'}
