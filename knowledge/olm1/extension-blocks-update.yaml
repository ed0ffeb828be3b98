id: olm1.extension-blocks-update
title: A ClusterExtension forbids the next minor update of the cluster
severity: warning
confidence: proven
is: update-blocked

for: ClusterOperator
let:
  block: condition(object, 'Upgradeable')
  names: captureAll(block, r'for ClusterExtension \W+([\w.-]+)')
  clusterVersion: ifCollected(get('ClusterVersion', 'version'))
  refusal: failing(clusterVersion).find(c, c.contains('ClusterExtensions that require upgrades'))
when:
  - name(object) == 'olm' && block.status == 'False'
  - block.contains('ClusterExtensions that require upgrades')
adjust:
  - {when: refusal != null, severity: error}
subjects: ["names.map(n, ref('ClusterExtension.olm.operatorframework.io', n))", object]
affects: ["refusal == null ? null : clusterVersion"]
echoes: ['ClusterExtensions that require upgrades']
cite: [block, refusal]
since: block

summary: "{{ refusal != null ? 'The requested update is' : 'A minor update would be' }} refused until {{ first(brief(names), 'an extension') }} is upgraded."
explanation: >-
  An operator bundle declares the last OpenShift release that it supports in olm.maxOpenShiftVersion. The olm operator then reports
  Upgradeable=False, which stops minor updates. Patch updates are not affected.
versions: OpenShift 4.18 and later.
remedy: Widen the extension's version range or change its channel so that it upgrades, or remove it.
commands:
  - run: oc edit clusterextension {{ names[0] }}
    note: Widen the version range, or change the channel
warning: Removing a ClusterExtension deletes its CRDs, and with them all their resources.
verify:
  run: oc adm upgrade
  expect: The output no longer gives this reason under Upgradeable=False.
  within: 10m
references:
  - {title: Version ranges in OLM v1, url: "https://operator-framework.github.io/operator-controller/concepts/version-ranges/"}

tests:
  base:
    objects:
      ClusterOperator olm:
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: 'Found ClusterExtensions that require upgrades prior to upgrading cluster to version 4.19: bundle "kv.v1" for ClusterExtension "kv".'
  fires:
    - name: the extension is named
      subject: ClusterExtension kv
    - name: an update is refused for it
      objects:
        ClusterVersion version:
          status: {conditions: [{type: ReleaseAccepted, status: "False", message: Found ClusterExtensions that require upgrades}]}
      severity: error
  silent:
    - name: not upgradeable for another reason
      objects:
        ClusterOperator olm: {status: {conditions: [{type: Upgradeable, status: "False", message: a feature gate is on}]}}
    - name: the message has outlived the fault
      objects:
        ClusterOperator olm:
          status: {conditions: [{type: Upgradeable, status: "True", message: Found ClusterExtensions that require upgrades}]}
