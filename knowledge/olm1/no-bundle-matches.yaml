id: olm1.no-bundle-matches
title: No catalog has an operator bundle that a ClusterExtension asks for
severity: error
confidence: proven
is: resolution-failing
supersedes: [olm1.extension-failing]

for: ClusterExtension.olm.operatorframework.io
let:
  failure: >-
    object.status.conditions.find(c, c.contains('no bundles found for package') && !c.contains('error upgrading from'))
when:
  - failure != null
cite: [failure, object.spec.source.catalog]

summary: >-
  {{ object }} is not installed, because no catalog has what it asks for: {{ failure }}
explanation: >-
  The package, the channels, the version range and the catalog selector must all match one bundle. The range is not written as a
  skipRange is: it takes commas, `~` and `^`, and leaves out pre-releases unless it names one.
remedy: >-
  Correct the package, channels or version under spec.source.catalog, or add a ClusterCatalog that has the package.
commands:
  - run: oc edit {{ cli(object) }}
    note: Correct the package, channels or version
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions}'
  expect: Installed is True, and Progressing has the reason Succeeded. OLM waits longer after each failed attempt.
  within: 20m
references:
  - {title: Version ranges in OLM v1, url: "https://operator-framework.github.io/operator-controller/concepts/version-ranges/"}

tests:
  fires:
    - name: a version that does not exist
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'no bundles found for package "kv" matching version "9.x"'
      says: ['matching version "9.x"']
  silent:
    - name: a bundle exists, but no edge leads to it
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'error upgrading from currently installed version "1.0.0": no bundles found for package "kv"'
