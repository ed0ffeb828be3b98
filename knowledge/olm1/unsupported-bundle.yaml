id: olm1.unsupported-bundle
title: An operator bundle uses a feature that OLM v1 does not support
severity: error
confidence: proven
is: install-failing
supersedes: [olm1.extension-failing]

for: ClusterExtension.olm.operatorframework.io
let:
  failure: >-
    object.status.conditions.find(c, c.contains(['unsupported bundle', 'which is currently not supported', 'webhookDefinitions are not supported',
    'apiServiceDefintions are not supported']))
when:
  - failure != null
cite: [failure]

summary: >-
  {{ object }} cannot be installed by OLM v1 in this release: {{ failure }}
explanation: >-
  OLM v1 installs no dependencies and no API services. Webhooks, and operators that cannot watch all namespaces, depend on the release
  and its feature gates. The operator bundle itself is sound.
remedy: >-
  Install this operator with a Subscription instead, or choose a version that does without the feature.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read which feature is not supported
verify:
  run: oc get csv -A -l '!olm.copiedFrom'
  expect: If it was installed with a Subscription, its CSV is Succeeded.
  within: 5m
references:
  - {title: What OLM v1 cannot install, url: "https://github.com/operator-framework/operator-controller/blob/main/docs/project/olmv1_limitations.md"}

tests:
  fires:
    - name: an operator for one namespace
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'unsupported bundle: bundle does not support AllNamespaces install mode'
      says: ['AllNamespaces']
  silent:
    - name: another error
      objects:
        ClusterExtension.olm.operatorframework.io kv:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: Retrying
                message: 'error copying image: timeout'
