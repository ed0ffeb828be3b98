id: olm1.no-upgrade-edge
title: No upgrade leads from a ClusterExtension's installed version to the one it asks for
severity: error
confidence: proven
is: resolution-failing
supersedes: [olm1.extension-failing]

for: ClusterExtension.olm.operatorframework.io
let:
  failure: >-
    object.status.conditions.find(c, c.contains('error upgrading from currently installed version') && c.contains('no bundles found'))
when:
  - failure != null
cite: [failure, object.spec.source.catalog]

summary: >-
  {{ object }} stays at {{ capture(failure, r'installed version \W+([\w.+-]+)') }}, because no operator bundle that matches its spec is a successor of that version.
explanation: >-
  OLM v1 moves only along the catalog's replaces, skips and skipRange edges. A version that is too far ahead, older than the installed
  one, or missing from the catalog has none.
remedy: >-
  Ask for the next version that has an edge, and go on from there. Setting spec.source.catalog.upgradeConstraintPolicy to SelfCertified
  ignores the edges.
commands:
  - run: oc edit {{ cli(object) }}
    note: Set the next version that can be reached
warning: SelfCertified allows upgrades and downgrades that the vendor has not tested, and they can lose data.
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions}'
  expect: Installed is True, and Progressing has the reason Succeeded. OLM waits longer after each failed attempt.
  within: 20m
references:
  - {title: Upgrade edges in OLM v1, url: "https://operator-framework.github.io/operator-controller/concepts/upgrade-support/"}

tests:
  fires:
    - name: a jump of two major versions
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'error upgrading from currently installed version "1.0.0": no bundles found for package "kv" matching version "3.0.0"'
      says: ['stays at 1.0.0']
  silent:
    - name: a first install
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'no bundles found for package "kv"'
