id: olm.catalog-lacks-owned-crd
title: A ConfigMap catalog lacks a CRD that one of its CSVs owns
severity: error
confidence: proven
is: catalog-down
supersedes: [olm.catalog-pod-fatal, generic.crash-loop]

for: [CatalogSource, Pod]
logs:
  lacking: {pattern: 'level=fatal .*couldn''t find owned CRD in crd list (?<crd>[\w./-]+)'}
let:
  catalog: "object.kind == 'Pod' ? ref('CatalogSource', ns(object), label(object, 'olm.catalogSource')) : object"
  down: ifCollected(pods(object)).filter(p, !ready(p))
  line: ifCollected(hits(lacking, down))[0]
  source: ref('ConfigMap', ns(object), first(catalog.spec.configMap, capture(line, r'configMapName=([\w.-]+)')))
  listed: >-
    parse(source.data.customResourceDefinitions).flatMap(d, distinct(d.spec.versions.map(v, v.name) + [d.spec.version])
    .map(v, d.metadata.name + '/' + v + '/' + d.spec.names.kind))
  unlisted: >-
    parse(source.data.clusterServiceVersions).flatMap(c, c.spec.customresourcedefinitions.owned)
    .filter(o, !(o.name + '/' + o.version + '/' + o.kind in listed))
    .map(o, capture(o.name, r'\.(.*)') + '/' + o.version + '/' + o.kind)
when:
  - catalog != null && !ready(object)
  # Without the log, the ConfigMap itself is the proof.
  - >-
    line != null || object.status.connectionState.lastObservedState == 'TRANSIENT_FAILURE' && size(down) == size(ifCollected(pods(object)))
    && !down.exists(p, first(lastWords(p), '').contains('level=fatal')) && size(unlisted) > 0
subjects: [catalog, source, down]
echoes: ['{{ name(catalog) }}/{{ ns(object) }}|{{ ns(object) }}/{{ name(catalog) }}\b']
cite: ["first(line, catalog.spec.configMap)", catalog.status.connectionState.lastObservedState]

summary: >-
  {{ catalog }} does not serve: a CSV in its ConfigMap owns {{ first(line.crd, unlisted[0]) }}, which the ConfigMap's list of CRDs lacks.
explanation: >-
  A ConfigMap catalog has one list of CRDs for all its CSVs. If any of them, even an old one, owns a version that the list has
  dropped, the registry refuses the whole catalog and exits. The CRDs on the cluster play no part, and the `%!s(<nil>)` that ends
  the error means nothing.
versions: Every release that serves ConfigMap catalogs.
remedy: Put that version back in the list, remove the CSVs that own it, or move to a catalog image, where each bundle has its own CRDs.
commands:
  - run: oc edit {{ cli(source) }}
    note: Correct the list of CRDs, or remove the CSVs that own the missing one
verify:
  run: oc get {{ cli(catalog) }} -o jsonpath='{.status.connectionState.lastObservedState}'
  expect: It prints READY.
  within: 5m
references:
  - title: The 4.2 erratum, for the report in which this error appears
    url: https://access.redhat.com/errata/RHBA-2019:2922

tests:
  base:
    objects:
      CatalogSource olm/local: {spec: {configMap: local}, status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}
      Pod olm/local-x: {metadata: {labels: {olm.catalogSource: local}}, status: {conditions: [{type: Ready, status: "False"}]}}
    logs:
      olm/local-x/server/previous: |
        level=fatal msg="permissive mode disabled" error="error loading manifests from configmap: couldn't find owned CRD in crd list example.com/v1beta2/Store (stores): %!s(<nil>)"
  fires:
    - name: the log names the CRD
      says: [owns example.com/v1beta2/Store, oc edit configmap/local]
      subject: CatalogSource olm/local
    - name: the ConfigMap alone
      logs: {olm/local-x/server/previous: starting}
      objects:
        ConfigMap olm/local:
          data:
            customResourceDefinitions: "- {metadata: {name: stores.example.com}, spec: {version: v1, names: {kind: Store}}}"
            clusterServiceVersions: "- spec: {customresourcedefinitions: {owned: [{name: stores.example.com, version: v1beta1, kind: Store}]}}"
      says: [owns example.com/v1beta1/Store]
  silent:
    - name: the pod has since become ready
      objects:
        Pod olm/local-x: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: permissive mode only warns
      logs:
        olm/local-x/server/previous: |
          level=warning msg="permissive mode enabled" error="couldn't find owned CRD in crd list example.com/v1beta2/Store (stores)"
    - name: another fatal error comes first
      objects:
        ConfigMap olm/local:
          data: {clusterServiceVersions: "- spec: {customresourcedefinitions: {owned: [{name: stores.example.com, version: v1, kind: Store}]}}"}
      logs:
        olm/local-x/server/previous: level=fatal msg="permissive mode disabled" error="error parsing CSV list"
