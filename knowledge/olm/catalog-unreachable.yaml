id: olm.catalog-unreachable
title: A catalog's pod is ready, but OLM cannot connect to it
severity: error
confidence: likely
is: catalog-down

for: CatalogSource
let:
  pod: pods(object).find(p, label(p, 'olm.catalogSource') == name(object) && ready(p))
  policies: >-
    ifCollected(list('NetworkPolicy.networking.k8s.io', ns(object)))
    .filter(n, (size(n.spec.podSelector) == 0 || selects(n.spec.podSelector, pod)) && !(size(n.spec.policyTypes) > 0 && !('Ingress' in n.spec.policyTypes)))
  isolating: "policies.exists(n, n.spec.ingress.exists(r, r.ports.exists(p, p.port == 50051))) ? [] : policies"
  stalled: ifCollected(list('Subscription')).filter(s, condition(s, 'ResolutionFailed').contains(name(object)))
when:
  - object.status.connectionState.lastObservedState == 'TRANSIENT_FAILURE' && object.status.reason != 'RegistryServerError'
  - pod != null && !within(condition(pod, 'Ready'), '10m')
group: ns(object)
subjects: [isolating, object]
affects: [stalled]
echoes: ['{{ name(object) }}/{{ ns(object) }}|{{ ns(object) }}/{{ name(object) }}\b']
cite: ["condition(stalled[0], 'ResolutionFailed')", object.status.connectionState.lastObservedState, "isolating.map(n, n.spec)"]

summary: >-
  OLM cannot connect to {{ size(siblings) == 1 ? object : 'the catalogs ' + brief(siblings) + ' in ' + ns(object) }}, although
  {{ size(siblings) == 1 ? 'its pod is' : 'their pods are' }} ready.
  {{ size(isolating) > 0 ? 'NetworkPolicy ' + brief(isolating) + ' isolates the pod, and no policy names its port, 50051.'
  : 'The fault lies between them: the pod network, cluster DNS or a proxy.' }}
explanation: >-
  The catalog operator and the package server reach a catalog through its Service on port 50051, from the control plane. The
  kubelet's probes do not take that path, so a network policy, a failing DNS look-up or a proxy that takes `.svc` names leaves the pod ready.
remedy: Allow traffic from openshift-operator-lifecycle-manager to port 50051, and test the Service's name and port from a control-plane node's pod.
commands:
  - run: oc get networkpolicies,endpoints -n {{ ns(object) }}
    note: Look at the policies, and at the catalog's endpoints
  - run: oc logs deployment/catalog-operator -n openshift-operator-lifecycle-manager
    note: Read OLM's connection errors
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.connectionState.lastObservedState}'
  expect: It prints READY.
  within: 5m
references:
  - title: An upstream thread on catalogs that cannot be reached
    url: https://github.com/operator-framework/operator-lifecycle-manager/issues/1288

tests:
  base:
    objects:
      CatalogSource olm/vendor: {status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}
      Pod olm/vendor-x:
        metadata: {labels: {olm.catalogSource: vendor}}
        status: {conditions: [{type: Ready, status: "True", lastTransitionTime: now-2h}]}
  fires:
    - name: a policy denies everything
      objects:
        NetworkPolicy.networking.k8s.io olm/deny-all: {spec: {podSelector: {}, policyTypes: [Ingress]}}
      subject: NetworkPolicy olm/deny-all
    - name: no policy is in the way
      says: [cluster DNS]
    - name: two catalogs
      objects:
        CatalogSource olm/partner: {status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}
        Pod olm/partner-x:
          metadata: {labels: {olm.catalogSource: partner}}
          status: {conditions: [{type: Ready, status: "True", lastTransitionTime: now-2h}]}
      says: [partner and vendor]
  silent:
    - name: the pod has only just become ready
      objects:
        Pod olm/vendor-x: {status: {conditions: [{type: Ready, status: "True", lastTransitionTime: now-1m}]}}
    - name: OLM is connected
      objects:
        CatalogSource olm/vendor: {status: {connectionState: {lastObservedState: READY}}}
