format: 1
expressions:
  registryConfig(): ref('Config.imageregistry.operator.openshift.io', 'cluster')
  registryDeployment(): ref('Deployment', 'openshift-image-registry', 'image-registry')
  # Its Config is named `cluster`, and its ClusterOperator `image-registry`.
  reportsForRegistry(holder): name(holder) in ['cluster', 'image-registry']
