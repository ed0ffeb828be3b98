id: api.apiservice-orphaned
title: An aggregated API is registered, but its Service is gone
severity: error
confidence: proven
is: aggregated-api

for: APIService
let:
  state: condition(object, 'Available')
  service: ref('Service', object.spec.service.namespace, object.spec.service.name)
when:
  - state.status == 'False' && state.reason == 'ServiceNotFound'
adjust:
  - {when: "within(state, '5m')", severity: info}
subjects: [object, service]
echoes: ['{{ object.spec.group }}/{{ object.spec.version }}: ', '{{ name(object) }}']
cite: [state, "alerts('KubeAggregatedAPIDown').filter(a, a.labels.name == name(object)).take(1)"]
since: state

summary: "{{ object }} points at {{ first(service, 'a Service') }}, which does not exist. API discovery fails, and no namespace can finish deleting."
explanation: >-
  An APIService is cluster-scoped, so it stays when its add-on's namespace is deleted. Whatever lists all APIs then gets an
  error: the namespace controller, the garbage collector, Helm, backup tools and some operators.
remedy: If the add-on was removed, delete the APIService. If it should be there, reinstall it.
commands:
  - run: oc get services,pods -n {{ object.spec.service.namespace }}
    note: Check that nothing of the add-on is left
  - run: oc get {{ cli(object) }} -o yaml > apiservice.yaml
    note: Save the APIService
  - run: oc delete {{ cli(object) }}
    when: operatorOf(service) == null
    note: Delete it, only if the add-on was removed for good
warning: Delete it only if nothing uses that API any more.
verify:
  run: oc get apiservice
  expect: No APIService shows False under AVAILABLE, and namespaces finish deleting.
  within: 5m
references:
  - {title: A project that cannot be deleted, url: "https://access.redhat.com/solutions/4165791"}
  - {title: The aggregation layer, url: "https://kubernetes.io/docs/concepts/extend-kubernetes/api-extension/apiserver-aggregation/"}

tests:
  base:
    objects:
      APIService v1beta1.custom.metrics.k8s.io:
        spec: {group: custom.metrics.k8s.io, version: v1beta1, service: {namespace: adapter, name: metrics}}
        status: {conditions: [{type: Available, status: "False", reason: ServiceNotFound, message: 'service/metrics in "adapter" is not present'}]}
  fires:
    - {name: left behind, says: [Service adapter/metrics]}
    - name: its add-on is being installed again
      objects:
        APIService v1beta1.custom.metrics.k8s.io:
          status:
            conditions:
              - type: Available
                status: "False"
                reason: ServiceNotFound
                message: service/metrics in "adapter" is not present
                lastTransitionTime: now-2m
      severity: info
  silent:
    - name: the Service is there, without pods
      objects:
        APIService v1beta1.custom.metrics.k8s.io: {status: {conditions: [{type: Available, status: "False", reason: MissingEndpoints}]}}
