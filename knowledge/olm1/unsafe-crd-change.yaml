id: olm1.unsafe-crd-change
title: A ClusterExtension's upgrade changes a CRD in a way that could break its resources
severity: error
confidence: proven
is: install-failing
supersedes: [olm1.extension-failing]

for: ClusterExtension.olm.operatorframework.io
let:
  failure: >-
    object.status.conditions.find(c, c.contains('validating upgrade for CRD') && !c.matches(r'stored version \S+ removed'))
  crd: ref('CustomResourceDefinition', capture(failure, r'validating upgrade for CRD \W+([\w.-]+)'))
when:
  - failure != null
subjects: [object, crd]
cite: [failure]

summary: >-
  {{ object }} keeps its installed version, because the new one changes {{ first(crd, 'a CRD') }} in a way that OLM cannot show to be safe.
explanation: >-
  Before an upgrade OLM v1 compares each CRD with the installed one. It refuses removed fields, changed types and defaults, new required
  fields, tighter limits, and changes that it does not know.
remedy: >-
  Choose a compatible version. If the vendor confirms that the change is safe, turn off the check under spec.install.preflight.crdUpgradeSafety.
commands:
  - run: oc edit {{ cli(object) }}
    note: Choose a compatible version
warning: Without the check, existing resources can become invalid or lose fields.
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions}'
  expect: Installed is True, and Progressing has the reason Succeeded. OLM waits longer after each failed attempt.
  within: 20m
references:
  - {title: The checks that OLM v1 makes on a changed CRD, url: "https://operator-framework.github.io/operator-controller/concepts/crd-upgrade-safety/"}

tests:
  fires:
    - name: a field changes its type
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'validating upgrade for CRD "stores.example.com": v1: ^.spec.size: type: type changed'
      says: ['changes CustomResourceDefinition stores.example.com']
  silent:
    - name: a stored version is dropped
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'validating upgrade for CRD "stores.example.com": stored version "v1alpha1" removed'
