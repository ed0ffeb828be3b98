id: olm.catalog-starts-too-slowly
title: A catalog's pod is killed by its probe before it has loaded
severity: error
confidence: likely
is: catalog-down
supersedes: [generic.crash-loop, generic.pod-unready]

for: Pod
let:
  serves: servedCatalog(object)
  catalog: ref('CatalogSource', ns(object), serves)
  server: containers(object).find(c, c.name == 'registry-server')
  ended: server.lastState.terminated
  probe: warnings(object, '1h').find(e, e.startsWith(['Startup probe', 'Liveness probe']) && e.contains(':50051'))
when:
  - serves != null && !ready(object)
  - server.restartCount >= 2 && ended.reason != 'OOMKilled'
  # A registry that fails by itself exits with 1, and at once.
  - ended.exitCode != 1 && !(age(ended.startedAt) - age(ended.finishedAt) < 20)
  - probe != null
adjust:
  - {when: ready(catalog), severity: warning}
subjects: [catalog, object]
echoes: ['{{ serves }}/{{ ns(object) }}|{{ ns(object) }}/{{ serves }}\b']
cite: [probe, "lastLine(object, 'registry-server')", server.restartCount]

summary: "The pod of {{ catalog }} does not open its port in time, and has been restarted {{ plural(server.restartCount, 'time') }}."
explanation: >-
  opm opens its port only after loading the whole catalog. Without a prebuilt cache a large catalog takes minutes, more on a busy
  node, and the probe ends each attempt before that.
remedy: Build the image with its cache, trim it to the packages in use, or move it to a less busy node with spec.grpcPodConfig.nodeSelector.
commands:
  - run: oc adm top node {{ object.spec.nodeName }}
    note: See how busy its node is
verify:
  run: oc get {{ cli(catalog) }} -o jsonpath='{.status.connectionState.lastObservedState}'
  expect: It prints READY.
  within: 5m
references:
  - title: File-based catalogs, in the OLM documentation
    url: https://olm.operatorframework.io/docs/reference/file-based-catalogs/

tests:
  base:
    objects:
      Pod olm/vendor-x:
        metadata: {labels: {olm.catalogSource: vendor}}
        status: {containerStatuses: [{name: registry-server, restartCount: 9, lastState: {terminated: {exitCode: 2}}}]}
      Event olm/probe:
        type: Warning
        message: 'Startup probe failed: timeout: failed to connect service ":50051" within 1s'
        lastTimestamp: now-1m
        involvedObject: {kind: Pod, namespace: olm, name: vendor-x}
  fires:
    - name: killed again and again
      says: [9 times]
    - name: only the pod that polls for an update fails
      objects:
        CatalogSource olm/vendor: {status: {connectionState: {lastObservedState: READY}}}
      severity: warning
  silent:
    - name: every catalog fails a few probes as it starts
      objects:
        Pod olm/vendor-x: {status: {containerStatuses: [{name: registry-server, restartCount: 0}]}}
    - name: the pod has since become ready
      objects:
        Pod olm/vendor-x: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: it exits by itself
      objects:
        Pod olm/vendor-x: {status: {containerStatuses: [{name: registry-server, restartCount: 9, lastState: {terminated: {exitCode: 1}}}]}}
    - name: no probe has failed
      objects:
        Event olm/probe: {message: Back-off restarting failed container}
