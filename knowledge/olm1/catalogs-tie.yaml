id: olm1.catalogs-tie
title: Several catalogs of equal priority offer a ClusterExtension's package
severity: error
confidence: proven
is: resolution-failing
supersedes: [olm1.extension-failing]

for: ClusterExtension.olm.operatorframework.io
let:
  failure: >-
    object.status.conditions.find(c, c.contains('in multiple catalogs with the same priority'))
when:
  - failure != null
cite: [failure]

summary: >-
  {{ object }} is not resolved, because the catalogs {{ first(capture(failure, r'same priority (\[.*?\])'), 'that have its package') }} have the same priority.
explanation: >-
  OLM v1 does not guess between catalogs. A new ClusterCatalog has priority 0, so two added ones that share a package tie.
remedy: >-
  Give one ClusterCatalog a higher spec.priority, or choose one with spec.source.catalog.selector.
commands:
  - run: oc get clustercatalogs
    note: List the catalogs
  - run: oc edit {{ cli(object) }}
    note: Choose one with spec.source.catalog.selector
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions}'
  expect: Installed is True, and Progressing has the reason Succeeded. OLM waits longer after each failed attempt.
  within: 20m
references:
  - {title: How OLM v1 chooses among catalogs, url: "https://github.com/operator-framework/operator-controller/blob/main/docs/concepts/controlling-catalog-selection.md"}

tests:
  fires:
    - name: two catalogs
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'found bundles for package "kv" in multiple catalogs with the same priority [a b]'
      says: ['catalogs [a b] have']
  silent:
    - name: no catalog has it
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'no bundles found for package "kv"'
