id: olm.unsupported-install-mode
title: An operator does not support the namespaces that its OperatorGroup targets
severity: error
confidence: proven
is: configuration
supersedes: [olm.csv-unfinished]

for: ClusterServiceVersion
let:
  group: ifCollected(list('OperatorGroup', ns(object)))[0]
  supported: object.spec.installModes.filter(m, m.supported).map(m, m.type)
when:
  - object.status.reason == 'UnsupportedOperatorGroup'
subjects: [group, object]
cite: [object.status.message, object.status.reason, group.spec.targetNamespaces]

summary: >-
  {{ name(object) }} in {{ ns(object) }} does not support the {{ first(capture(object.status.message, r'(\w+) InstallModeType not supported'), 'install') }}
  mode that {{ first(group, 'its OperatorGroup') }} asks for. {{ size(supported) > 0 ? 'It supports ' + brief(supported) + '.' : '' }}
explanation: >-
  An OperatorGroup's targets amount to an install mode: none means AllNamespaces, its own namespace OwnNamespace, another one
  SingleNamespace. The CSV lists the modes that it supports, and a new version may drop one.
remedy: >-
  {{ ns(object) == 'openshift-operators' ? 'Install the operator in a namespace of its own, with an OperatorGroup that it supports.'
  : "Change the OperatorGroup's spec.targetNamespaces to a supported mode. The CSV recovers by itself." }}
commands:
  - run: oc edit {{ cli(group) }}
    when: ns(object) != 'openshift-operators'
    note: Set spec.targetNamespaces to a supported mode
warning: Every operator in the namespace follows the OperatorGroup, and must support the new mode too.
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
references:
  - title: OperatorGroups and install modes, in the OLM documentation
    url: https://olm.operatorframework.io/docs/advanced-tasks/operator-scoping-with-operatorgroups/#targetnamespaces-and-their-relationship-to-installmodes

tests:
  base:
    objects:
      OperatorGroup kv/kv: {spec: {targetNamespaces: [kv]}}
      ClusterServiceVersion kv/kv.v2:
        spec: {installModes: [{type: OwnNamespace, supported: false}, {type: AllNamespaces, supported: true}]}
        status:
          phase: Failed
          reason: UnsupportedOperatorGroup
          message: OwnNamespace InstallModeType not supported, cannot configure to watch own namespace
  fires:
    - name: the group targets its own namespace
      says: [support the OwnNamespace mode, It supports AllNamespaces]
  silent:
    - name: an unsupported mode that nothing asks for
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Succeeded, reason: InstallSucceeded}}
