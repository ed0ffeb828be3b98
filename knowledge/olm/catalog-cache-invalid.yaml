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
  serves: first(label(object, 'olm.catalogSource'), label(object, 'catalogsource.operators.coreos.com/update'))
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
  - "opm serve /configs --cache-dir=/tmp/cache --cache-only # as a step of the image build"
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
  silent:
    - name: it warns, and rebuilds the cache
      logs:
        olm/vendor-x/registry-server: 'level=warning msg="cache requires rebuild: cache reports digest as \"\", but computed digest is \"2b\""'
