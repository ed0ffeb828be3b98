id: olm.catalog-pod-security
title: Pod security admission refuses a catalog's pod
severity: error
confidence: proven
is: catalog-down

for: CatalogSource
when:
  - object.status.message.contains('violates PodSecurity')
  - "!ready(object)"
subjects: [object, "ref('Namespace', ns(object))"]
echoes: ['{{ name(object) }}/{{ ns(object) }}|{{ ns(object) }}/{{ name(object) }}\b|catalog {{ name(object) }} ']
cite: [object.status.message, object.spec.grpcPodConfig.securityContextConfig]

summary: "{{ object }} has no pod, because the one that OLM makes for it breaks the pod security level of {{ ns(object) }}."
explanation: >-
  In `legacy` mode, which is the default in several releases, OLM gives a catalog's pod no security context. A namespace that enforces the
  restricted level refuses such a pod.
versions: OpenShift 4.12 and later.
remedy: Run the catalog in restricted mode. An SQLite catalog built with an opm older than 4.11 must be rebuilt first.
commands:
  - run: oc patch {{ cli(object) }} --type merge -p '{"spec":{"grpcPodConfig":{"securityContextConfig":"restricted"}}}'
    note: Run the catalog in restricted mode, after rebuilding it if it is an old SQLite one
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.connectionState.lastObservedState}'
  expect: It prints READY.
  within: 5m
references:
  - title: The upstream report of this fault
    url: https://github.com/operator-framework/operator-lifecycle-manager/issues/3132

tests:
  base:
    objects:
      CatalogSource kv/vendor:
        status: {message: 'couldn''t ensure registry server - pods "vendor-x" is forbidden: violates PodSecurity "restricted:v1.24"'}
  fires:
    - name: a restricted namespace
      says: [securityContextConfig]
  silent:
    - name: the message has outlived the fault
      objects:
        CatalogSource kv/vendor: {status: {connectionState: {lastObservedState: READY}}}
    - name: its pod is refused for another reason
      objects:
        CatalogSource kv/vendor: {status: {message: exceeded quota}}
