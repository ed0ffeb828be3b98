id: olm.catalog-cache-invalid
title: A catalog image's cache does not match its content
severity: error
confidence: proven
is: catalog-down
supersedes: [olm.catalog-pod-fatal, generic.crash-loop]

for: Pod
logs:
  stale: {pattern: 'cache requires rebuild: cache reports digest', container: registry-server}
let:
  serves: servedCatalog(object)
  catalog: ref('CatalogSource', ns(object), serves)
  line: hits(stale, object).find(l, !l.contains(['level=warn', 'level=info']))
when:
  - serves != null && !ready(object)
  - line != null
adjust:
  - {when: ready(catalog), severity: warning}
subjects: [catalog, object]
echoes: ['{{ serves }}/{{ ns(object) }}|{{ ns(object) }}/{{ serves }}\b']
cite: [line, catalog.spec.image]

summary: "The pod of {{ catalog }} exits at start, because the cache in its image was not built from the catalog beside it."
explanation: >-
  A file-based catalog image carries a prebuilt cache, and opm refuses to serve if the two differ. That happens when the catalog
  is filtered or edited in a later layer, as some mirroring tools do, or when another version of opm built the cache.
remedy: Build the image again, regenerating the cache with the opm that serves it. For a mirrored catalog, mirror again with a current oc-mirror.
commands:
  - run: opm serve /configs --cache-dir=/tmp/cache --cache-only
    note: Regenerate the cache, as a step of the image's build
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
      Pod olm/vendor-x: {metadata: {labels: {olm.catalogSource: vendor}}}
    logs:
      olm/vendor-x/registry-server: 'level=fatal msg="integrity check failed: cache requires rebuild: cache reports digest as \"1a\", but computed digest is \"2b\""'
  fires:
    - name: the integrity check fails
      subject: CatalogSource olm/vendor
    - name: only the pod that polls for an update fails
      objects:
        CatalogSource olm/vendor: {status: {connectionState: {lastObservedState: READY}}}
      severity: warning
  silent:
    - name: it warns, and rebuilds the cache
      logs:
        olm/vendor-x/registry-server: 'level=warning msg="cache requires rebuild: cache reports digest as \"\", but computed digest is \"2b\""'
    - name: the pod has since become ready
      objects:
        Pod olm/vendor-x: {status: {conditions: [{type: Ready, status: "True"}]}}
