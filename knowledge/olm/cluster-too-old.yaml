id: olm.cluster-too-old
title: An operator needs a newer Kubernetes than the cluster has
severity: error
confidence: proven
is: operator-not-running
supersedes: [olm.requirements-not-met]

for: ClusterServiceVersion
let:
  unmet: object.status.requirementStatus.find(r, r.message.contains('CSV version requirement not met'))
when:
  - object.status.reason == 'RequirementsNotMet' && unmet != null
subjects: [object, "subscriptionsOf(object)[0]"]
cite: [unmet.message, object.spec.minKubeVersion]

summary: "{{ name(object) }} in {{ ns(object) }} is not started, because it needs a newer cluster: {{ unmet.message }}"
explanation: >-
  OLM checks a CSV's minKubeVersion only after it has chosen and created the CSV. A catalog made for a later OpenShift release
  therefore offers versions that stay Pending.
remedy: Update the cluster, and the install goes on by itself. Or reinstall from a channel or catalog made for this release.
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
references:
  - title: ClusterServiceVersion, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/crds/clusterserviceversion/

tests:
  base:
    objects:
      ClusterServiceVersion kv/kv.v2:
        status:
          reason: RequirementsNotMet
          requirementStatus: [{message: "CSV version requirement not met: minKubeVersion (1.29.0) > server version (v1.27.6)"}]
  fires:
    - name: the cluster is too old
      says: [1.29.0]
  silent:
    - name: that requirement is met, and another is not
      objects:
        ClusterServiceVersion kv/kv.v2:
          status: {requirementStatus: [{message: CSV minKubeVersion (1.25.0) less than server version (v1.27.6)}, {message: CRD is not present}]}
