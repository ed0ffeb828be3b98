id: olm1.stored-version-blocks-upgrade
title: A ClusterExtension's upgrade drops a CRD version that is still listed as stored
severity: error
confidence: proven
is: install-failing
supersedes: [olm1.extension-failing]

for: ClusterExtension.olm.operatorframework.io
let:
  failure: >-
    object.status.conditions.find(c, c.matches(r'stored version \S+ removed'))
  crd: ref('CustomResourceDefinition', capture(failure, r'validating upgrade for CRD \W+([\w.-]+)'))
  dropped: capture(failure, r'stored version \W+(\w+)')
  keep: crd.spec.versions.find(v, v.storage && v.name != dropped).name
when:
  - failure != null
subjects: [crd, object]
cite: [failure, crd.status.storedVersions]

summary: >-
  {{ object }} cannot be upgraded: the new {{ first(crd, 'CRD') }} drops version {{ dropped }}, which the cluster still lists as stored.
explanation: >-
  A CRD's status.storedVersions lists every version in which objects were ever written, and never shrinks by itself. Dropping one could
  leave objects unreadable, so OLM refuses the upgrade.
remedy: >-
  Check that the storage version is one that the new CRD keeps. Back up the resources, rewrite them all, and take {{ dropped }} off the
  list. OLM tries again by itself.
commands:
  - {use: "migrateStoredVersions(name(crd), keep)"}
warning: Trimming the list before every object is rewritten can make objects unreadable. Never delete the CRD, which deletes all its objects.
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions}'
  expect: Installed is True, and Progressing has the reason Succeeded. OLM waits longer after each failed attempt.
  within: 20m
references:
  - {title: The checks that OLM v1 makes on a changed CRD, url: "https://operator-framework.github.io/operator-controller/concepts/crd-upgrade-safety/"}

tests:
  fires:
    - name: the first version is dropped
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'validating upgrade for CRD "stores.example.com": stored version "v1alpha1" removed'
      says: ['drops version v1alpha1']
  silent:
    - name: another unsafe change
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'validating upgrade for CRD "stores.example.com": type changed'
