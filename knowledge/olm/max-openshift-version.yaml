id: olm.max-openshift-version
title: An installed operator forbids the next minor update of the cluster
severity: warning
confidence: proven
is: update-blocked

for: cluster
let:
  operator: ifCollected(get('ClusterOperator', 'operator-lifecycle-manager'))
  clusterVersion: ifCollected(get('ClusterVersion', 'version'))
  refusal: failing(clusterVersion).find(c, c.contains('ClusterServiceVersions blocking'))
  block: >-
    operator != null ? operator.status.conditions.find(c, c.type == 'Upgradeable' && c.status == 'False')
    : clusterVersion.status.conditions.find(c, c.contains('ClusterServiceVersions blocking'))
  csvs: >-
    captureAll(block, r'([\w-]+/[\w.+-]+) (?:is incompatible with|has invalid olm)|OCP version for ([\w-]+/[\w.+-]+)')
    .map(n, ref('ClusterServiceVersion', split(n, '/')[0], split(n, '/')[1]))
when:
  - size(csvs) > 0
adjust:
  - {when: refusal != null, severity: error}
subjects: [csvs]
affects: ["refusal == null ? null : clusterVersion"]
echoes: ['IncompatibleOperatorsInstalled|ClusterServiceVersions blocking']
cite: [block, refusal]
since: block

summary: >-
  {{ brief(csvs) }} {{ size(csvs) == 1 ? 'does' : 'do' }} not allow the next minor release of OpenShift, so
  {{ refusal != null ? 'the requested update is refused' : 'a minor update would be refused' }}.
  {{ block.contains('has invalid olm') ? 'An olm.maxOpenShiftVersion that does not parse counts as a refusal.' : '' }}
explanation: >-
  An operator declares the last OpenShift release that it supports in the property olm.maxOpenShiftVersion. OLM then reports
  Upgradeable=False, which stops minor updates. Patch updates are not affected.
versions: OpenShift 4.8 and later.
remedy: >-
  Upgrade each of these operators, changing its channel or approving its InstallPlan if need be, or uninstall it. A requested update
  then starts by itself.
commands:
  - run: oc get subscriptions.operators.coreos.com,installplans -n {{ ns(csvs[0]) }}
    note: See each operator's channel, and any plan that waits for approval
verify:
  run: oc adm upgrade
  expect: The output no longer gives this reason under Upgradeable=False.
  within: 10m
references:
  - {title: How an operator limits the OpenShift version, url: "https://github.com/openshift/enhancements/blob/master/enhancements/olm/max-openshift-versions-for-operators.md"}

tests:
  base:
    objects:
      ClusterOperator operator-lifecycle-manager:
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: "ClusterServiceVersions blocking cluster upgrade: kv/kv.v1 is incompatible with OpenShift minor versions greater than 4.8"
  fires:
    - name: no update has been asked for
      subject: ClusterServiceVersion kv/kv.v1
      severity: warning
    - name: an update is refused, in the newer wording
      objects:
        ClusterOperator operator-lifecycle-manager: null
        ClusterVersion version:
          status:
            conditions:
              - type: ReleaseAccepted
                status: "False"
                message: "ClusterServiceVersions blocking minor version upgrades to 4.19.0 or higher:\n- maximum supported OCP version for kv/kv.v2 is 4.18"
      subject: ClusterServiceVersion kv/kv.v2
      severity: error
  silent:
    - name: nothing blocks
      objects:
        ClusterOperator operator-lifecycle-manager: {status: {conditions: [{type: Upgradeable, status: "True"}]}}
