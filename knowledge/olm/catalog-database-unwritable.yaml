id: olm.catalog-database-unwritable
title: An old SQLite catalog cannot run without root
severity: error
confidence: proven
is: catalog-down
supersedes: [olm.catalog-pod-fatal, generic.crash-loop]

for: Pod
logs:
  denied: {pattern: 'open \S*db-\d+: permission denied', container: registry-server}
let:
  serves: label(object, 'olm.catalogSource')
  catalog: ref('CatalogSource', ns(object), serves)
  line: hits(denied, object)[0]
when:
  - serves != null && !ready(object)
  - line != null
subjects: [catalog, object]
echoes: ['{{ serves }}/{{ ns(object) }}|{{ ns(object) }}/{{ serves }}\b']
cite: [line, catalog.spec.grpcPodConfig.securityContextConfig]

summary: "The pod of {{ catalog }} exits at start, because it may not write a copy of its database."
explanation: >-
  An old opm copies the catalog's SQLite database into its working directory, which only root can write. Under the restricted
  security context the pod runs as another user.
versions: SQLite catalogs built with an opm older than 4.11, on OpenShift 4.11 and later.
remedy: Rebuild the catalog with a current opm, or run it in legacy mode in a namespace that enforces no more than the baseline level.
commands:
  - run: oc patch {{ cli(catalog) }} --type merge -p '{"spec":{"grpcPodConfig":{"securityContextConfig":"legacy"}}}'
    note: Run the catalog in legacy mode, only if it cannot be rebuilt
warning: In legacy mode the catalog's pod may run as root.
verify:
  run: oc get {{ cli(catalog) }} -o jsonpath='{.status.connectionState.lastObservedState}'
  expect: It prints READY.
  within: 5m
references:
  - title: The change that added legacy mode
    url: https://github.com/operator-framework/operator-lifecycle-manager/pull/2845

tests:
  base:
    objects:
      Pod olm/vendor-x: {metadata: {labels: {olm.catalogSource: vendor}}}
    logs:
      olm/vendor-x/registry-server/previous: "Error: open ./db-118615996: permission denied"
  fires:
    - name: the copy is refused
      subject: CatalogSource olm/vendor
  silent:
    - name: the pod has since become ready
      objects:
        Pod olm/vendor-x: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: the pod is still starting
      logs:
        olm/vendor-x/registry-server/previous: serving registry
