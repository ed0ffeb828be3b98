id: api.namespace-blocked-by-api
title: A namespace cannot finish deleting while an API does not answer
severity: warning
confidence: likely
is: deletion-stuck

for: Namespace
let:
  failures: >-
    object.status.conditions.filter(c, c.status == 'True' && c.type in ['NamespaceDeletionDiscoveryFailure', 'NamespaceDeletionContentFailure'])
  apis: distinct(captureAll(failures, r'([a-z][\w.-]+/v\w+)[:,] '))
  services: >-
    isTrue(object, 'NamespaceDeletionDiscoveryFailure') ? apis.map(a, ref('APIService', split(a, '/')[1] + '.' + split(a, '/')[0])) : []
when:
  - olderThan(object.metadata.deletionTimestamp, '15m')
  - size(failures) > 0
group: apis
subjects: [object, services]
echoes: ['namespace {{ name(object) }} because it is being terminated']
cite: [failures, object.metadata.deletionTimestamp]
since: object.metadata.deletionTimestamp

summary: >-
  Deleting the {{ size(siblings) > 1 ? 'namespaces' : 'namespace' }} {{ brief(siblings) }} has not finished in {{ ago(object.metadata.deletionTimestamp) }}, because
  {{ size(apis) > 0 ? 'the API ' + brief(apis) + ' does not answer' : 'the API server refuses to delete its content' }}.
explanation: >-
  The namespace controller must list and delete every kind of resource before it lets a namespace go. One aggregated API or
  webhook that does not answer holds it, even if the namespace never had such a resource.
remedy: Repair or remove the API or webhook that the message names. The deletion then finishes by itself.
commands:
  - run: oc get apiservice | grep -v True
    note: List the APIs that are not available
warning: Do not remove the namespace's own finalizer. Its content would stay in etcd, and return with the next namespace of that name.
verify:
  run: oc get {{ cli(object) }}
  expect: The namespace is not found.
  within: 5m
references:
  - {title: A project that cannot be deleted, url: "https://access.redhat.com/solutions/4165791"}

tests:
  base:
    objects:
      Namespace shop:
        metadata: {deletionTimestamp: now-2h}
        status:
          conditions:
            - {type: NamespaceDeletionDiscoveryFailure, status: "True", message: "Discovery failed for some groups, 1 failing: unable to retrieve
                the complete list of server APIs: metrics.k8s.io/v1beta1: stale GroupVersion discovery: metrics.k8s.io/v1beta1"}
  fires:
    - {name: discovery fails, says: [the API metrics.k8s.io/v1beta1 does not answer]}
  silent:
    - name: deleted a moment ago
      objects:
        Namespace shop: {metadata: {deletionTimestamp: now-1m}}
    - name: discovery works, and something else holds it
      objects:
        Namespace shop:
          status:
            conditions:
              - type: NamespaceDeletionDiscoveryFailure
                status: "False"
                message: >-
                  Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs:
                  metrics.k8s.io/v1beta1: stale GroupVersion discovery: metrics.k8s.io/v1beta1
