format: 1
expressions:
  defaultIngressController(): ref('IngressController', 'openshift-ingress-operator', 'default')
  routersOf(controller): ref('Deployment', 'openshift-ingress', 'router-' + name(controller))
  routerSecretOf(controller): >-
    ref('Secret', 'openshift-ingress', first(controller.spec.defaultCertificate.name, 'router-certs-default'))
  # The operators that call routes of their own, and so fail with the default routers.
  routeUsers(): "['authentication', 'console', 'ingress'].map(n, ref('ClusterOperator', n))"
  routeComplaints(): "routeUsers().flatMap(o, failing(o))"
  # The ingress operator reports only on the default controller.
  ingressOperatorFor(controller): "name(controller) == 'default' ? ref('ClusterOperator', 'ingress') : null"
