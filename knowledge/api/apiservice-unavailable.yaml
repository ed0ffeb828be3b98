id: api.apiservice-unavailable
title: The server of an aggregated API does not answer
severity: error
confidence: likely
is: aggregated-api

for: APIService
let:
  state: condition(object, 'Available')
  service: ref('Service', object.spec.service.namespace, object.spec.service.name)
  servers: ifCollected(pods(service))
  isServing: servers.exists(p, ready(p))
when:
  - state.status == 'False' && state.reason != 'ServiceNotFound'
adjust:
  - {when: "within(state, '10m') && (installing() || updating() || within(object, '10m'))", severity: info}
  - {when: "within(state, '3m')", severity: warning}
group: first(service, object)
subjects: [object, service, "isServing ? workload(servers[0]) : null"]
echoes:
  - '{{ object.spec.group }}/{{ object.spec.version }}: '
  - '{{ name(object) }}'
  - 'unable to handle the request \(\w+ \w+\.{{ object.spec.group }}'
cite: [state, "errors(servers, '15m').take(1)", "alerts('KubeAggregatedAPIDown').filter(a, a.labels.name == name(object)).take(1)"]
since: state

summary: >-
  The aggregated {{ size(siblings) == 1 ? 'API' : 'APIs' }} {{ brief(siblings) }} {{ size(siblings) == 1 ? 'is' : 'are' }} unavailable, because {{ first(service, 'its server') }}
  {{ state.reason != 'FailedDiscoveryCheck' ? 'has no ready pod' : state.contains(['x509: ', ': 401', ': 403']) ? 'and the API server do not trust each other'
  : isServing ? 'does not answer the API server, although its pods are ready' : 'does not answer the API server' }}.
explanation: >-
  The API server passes requests for this group to pods behind a Service. While they do not answer, its resources cannot be
  used, API discovery fails, and no namespace can finish deleting. Timeouts to ready pods point at the pod network or a
  NetworkPolicy; 401 or a certificate error at pods that have not read a renewed CA.
remedy: >-
  Repair the pods behind the Service. If they are ready, restart them, and test the address in the message from each
  control-plane node. If nothing needs this API any more, delete the APIService instead.
commands:
  - run: oc get pods -n {{ object.spec.service.namespace }} -o wide
    note: List the pods behind the Service
  - run: oc get --raw {{ '/apis/' + object.spec.group + '/' + object.spec.version }}
    note: Call the API, to see its present answer
verify:
  run: oc get apiservice
  expect: No APIService shows False under AVAILABLE.
  within: 5m
references:
  - {title: Errors of an aggregated API, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-apiserver-operator/KubeAggregatedAPIErrors.md"}

tests:
  base:
    objects:
      APIService v1beta1.metrics.k8s.io:
        spec: {group: metrics.k8s.io, version: v1beta1, service: {namespace: openshift-monitoring, name: metrics-server}}
        status: {conditions: [{type: Available, status: "False", reason: MissingEndpoints, message: endpoints have no addresses, lastTransitionTime: now-1h}]}
  fires:
    - {name: no pods, says: [has no ready pod], severity: error}
    - name: its pods are being replaced by an update
      objects:
        APIService v1beta1.metrics.k8s.io:
          status:
            conditions:
              - type: Available
                status: "False"
                reason: MissingEndpoints
                message: endpoints have no addresses
                lastTransitionTime: now-8m
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
    - name: down for only two minutes
      objects:
        APIService v1beta1.metrics.k8s.io:
          status:
            conditions:
              - type: Available
                status: "False"
                reason: MissingEndpoints
                message: endpoints have no addresses
                lastTransitionTime: now-2m
      severity: warning
  silent:
    - name: available
      objects:
        APIService v1beta1.metrics.k8s.io: {status: {conditions: [{type: Available, status: "True", reason: Passed}]}}
