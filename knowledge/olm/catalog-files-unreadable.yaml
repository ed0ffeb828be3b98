id: olm.catalog-files-unreadable
title: A catalog's pod may not read the files in its own image
severity: error
confidence: proven
is: catalog-down
supersedes: [olm.catalog-pod-fatal, generic.crash-loop]

for: Pod
logs:
  denied: {pattern: '(build cache|compute digest): .*permission denied', container: registry-server}
let:
  serves: servedCatalog(object)
  catalog: ref('CatalogSource', ns(object), serves)
  line: hits(denied, object).find(l, !l.contains(['level=warn', 'level=info']))
when:
  - serves != null && !ready(object)
  - line != null
adjust:
  - {when: ready(catalog), severity: warning}
subjects: [catalog, object]
echoes: ['{{ serves }}/{{ ns(object) }}|{{ ns(object) }}/{{ serves }}\b']
cite: [line, catalog.spec.image]

summary: "The pod of {{ catalog }} exits at start, because its image's catalog or cache is closed to the user that it runs as."
explanation: >-
  The pod runs as an arbitrary user. An image that is built or filtered on a host with a strict umask keeps those modes on
  /configs and /tmp/cache, so the content is sound but cannot be read.
remedy: Build or mirror the catalog again under umask 0022, so that everyone may read its files. For a mirrored catalog, use a current oc-mirror.
commands:
  - run: podman run --rm --entrypoint ls {{ catalog.spec.image }} -ld /configs /tmp/cache
    note: Show the permissions of the catalog's folders
verify:
  run: oc get {{ cli(catalog) }} -o jsonpath='{.status.connectionState.lastObservedState}'
  expect: It prints READY.
  within: 5m
references:
  - {title: oc-mirror under a strict umask, url: "https://www.github.com/openshift/oc-mirror/issues/802"}
  - {title: A catalog made by oc-mirror exits with "permission denied", url: "https://github.com/openshift/oc-mirror/issues/1099"}

tests:
  base:
    objects:
      Pod olm/vendor-x: {metadata: {labels: {olm.catalogSource: vendor}}}
    logs:
      olm/vendor-x/registry-server: 'level=fatal msg="integrity checks failed: compute digest: stat .: permission denied"'
  fires:
    - name: the catalog's folder is closed
      subject: CatalogSource olm/vendor
    - name: only the pod that polls for an update fails
      objects:
        CatalogSource olm/vendor: {status: {connectionState: {lastObservedState: READY}}}
      severity: warning
  silent:
    - name: the harmless warning about the termination log
      logs:
        olm/vendor-x/registry-server: 'level=warning msg="unable to set termination log path" error="open /dev/termination-log: permission denied"'
    - name: the pod has since become ready
      objects:
        Pod olm/vendor-x: {status: {conditions: [{type: Ready, status: "True"}]}}
