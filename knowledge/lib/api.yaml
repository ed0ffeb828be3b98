format: 1
expressions:
  # The Deployments whose pods a webhook keeps from being created.
  refusedBy(hookName): >-
    ifCollected(list('Deployment')).filter(d, isTrue(d, 'ReplicaFailure') && condition(d, 'ReplicaFailure').contains(hookName))
  webhookConfiguration(hookName): >-
    ifCollected((list('ValidatingWebhookConfiguration') + list('MutatingWebhookConfiguration'))
    .find(c, c.webhooks.exists(h, h.name == hookName)))
  # Whether it covers kinds that every workload needs, and not only one add-on's.
  coversCommonKinds(hook): >-
    hook.rules.exists(r, r.resources.exists(x, x in ['*', 'pods', 'namespaces', 'nodes', 'secrets', 'configmaps', 'deployments']))
  # An event or a log line outlives the configuration that caused it. A condition is the present state.
  webhookWasRemoved(config, report): config == null && size(list('ValidatingWebhookConfiguration')) > 0 && report.status == null
  # The name and namespace of its Service, from the configuration or else from the address in an error.
  webhookBackend(hook, report): >-
    first(hook.clientConfig.service, capture(report, r'https://(?<name>[\w-]+)\.(?<namespace>[\w-]+)\.svc'), null)
  operatorComplaints(): ifCollected(list('ClusterOperator')).flatMap(o, failing(o))
