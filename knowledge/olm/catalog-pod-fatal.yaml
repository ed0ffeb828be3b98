id: olm.catalog-pod-fatal
title: A catalog's pod exits with a fatal error
severity: error
confidence: proven
is: catalog-down
supersedes: [generic.crash-loop]

for: Pod
logs:
  fatal: {pattern: 'level=fatal '}
let:
  serves: first(servedCatalog(object), label(object, 'marketplace.operatorSource'))
  catalog: ref('CatalogSource', ns(object), serves)
  line: hits(fatal, object)[0]
  error: first(capture(line, r' error="((?:[^"\\]|\\.)*)'), capture(line, r' msg="((?:[^"\\]|\\.)*)'), line.text)
when:
  - serves != null
  - "!ready(object) && object.metadata.deletionTimestamp == null"
  - within(line, '30m') || line != null && containers(object).exists(c, c.state.waiting.reason == 'CrashLoopBackOff')
adjust:
  # An update poll starts a second pod, and the old one serves on.
  - {when: ready(catalog), severity: warning}
subjects: [catalog, workload(object), object, "ref('ConfigMap', ns(object), catalog.spec.configMap)"]
echoes: ['{{ serves }}/{{ ns(object) }}|{{ ns(object) }}/{{ serves }}\b']
cite: [line, catalog.status.connectionState.lastObservedState]

summary: >-
  The {{ ready(catalog) ? 'updated ' : '' }}pod of {{ catalog }} exits at start: {{ error.replace('\\"', '"').replace('\\n', ' ').replace('└──', '').replace('├──', '') }}
explanation: >-
  The registry loads and checks the whole catalog before it serves, and exits on the first fault. While a catalog is down, OLM
  resolves nothing in the namespaces that can see it, and one in openshift-marketplace is seen by all.
remedy: Correct the catalog's content as the error says, or go back to its last good image. If nothing needs the catalog, delete it.
commands:
  - run: oc logs {{ cli(object) }} -c {{ line.container }} --previous
    note: Read the whole error
  - run: opm render {{ catalog.spec.image }}
    note: Print the catalog's content, to find the fault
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
      Pod olm/local-x: {metadata: {labels: {olm.catalogSource: local}}, status: {conditions: [{type: Ready, status: "False"}]}}
    logs:
      olm/local-x/server/previous: 'level=fatal msg="permissive mode disabled" error="error parsing CSV list: bad \"spec\"" port=50051'
  fires:
    - name: the error field is reported, not the message
      says: ['exits at start: error parsing CSV list: bad "spec"']
      subject: CatalogSource olm/local
    - name: only the pod that polls for an update fails
      objects:
        CatalogSource olm/local: {status: {connectionState: {lastObservedState: READY}}}
      severity: warning
  silent:
    - name: the pod has since become ready
      objects:
        Pod olm/local-x: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: not a catalog's pod
      objects:
        Pod olm/local-x: {metadata: {labels: null}}
    - name: an error of yesterday, and it is starting again
      logs:
        olm/local-x/server/previous: now-1d level=fatal msg="permissive mode disabled"
