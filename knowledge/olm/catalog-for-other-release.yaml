id: olm.catalog-for-other-release
title: A catalog is the index of an older OpenShift release
severity: info
confidence: likely
is: advice

for: CatalogSource
let:
  built: capture(object.spec.image, r'/(?:redhat-operator|certified-operator|community-operator|redhat-marketplace)-index:v(\d+\.\d+)$')
when:
  - built != null && !updating()
  # 4.23 and 5.0 are one release.
  - "compareVersions(built == '4.23' ? '5.0' : built, semver(version()).stream) < 0"
group: built
cite: [object.spec.image]

summary: "{{ object }} serves the index for OpenShift {{ built }}, and the cluster runs {{ version() }}."
explanation: >-
  The cluster moves the default catalogs to a new index at each minor update, but not mirrored or custom ones. Their operators then
  get no further upgrades, and may not support the cluster's release.
remedy: Mirror the index tagged v{{ semver(version()).stream }} and point the CatalogSource at it.
commands:
  - run: oc edit {{ cli(object) }}
    note: Set spec.image to the newer index
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.connectionState.lastObservedState}'
  expect: It prints READY.
  within: 5m
references:
  - title: File-based catalogs, in the OLM documentation
    url: https://olm.operatorframework.io/docs/reference/file-based-catalogs/

tests:
  base:
    objects:
      ClusterVersion version: {status: {desired: {version: 4.10.3}, history: [{state: Completed, version: 4.10.3}]}}
      CatalogSource olm/mirror: {spec: {image: "mirror.example.com/redhat/redhat-operator-index:v4.9"}}
  fires:
    - name: left behind by an update
      says: [tagged v4.10]
    - name: an index of 5.0 on 5.1
      objects:
        ClusterVersion version: {status: {desired: {version: 5.1.0}, history: [{state: Completed, version: 5.1.0}]}}
        CatalogSource olm/mirror: {spec: {image: "mirror.example.com/redhat/redhat-operator-index:v5.0"}}
      says: [tagged v5.1]
  silent:
    - name: the cluster's own release
      objects:
        CatalogSource olm/mirror: {spec: {image: "mirror.example.com/redhat/redhat-operator-index:v4.10"}}
    - name: 4.23 and 5.0 are one release
      objects:
        ClusterVersion version: {status: {desired: {version: 5.0.1}, history: [{state: Completed, version: 5.0.1}]}}
        CatalogSource olm/mirror: {spec: {image: "mirror.example.com/redhat/redhat-operator-index:v4.23"}}
    - name: the cluster is still updating
      objects:
        ClusterVersion version: {status: {history: [{state: Partial, version: "4.10.3"}, {state: Completed, version: "4.9.30"}]}}
