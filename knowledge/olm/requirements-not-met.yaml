id: olm.requirements-not-met
title: An operator's CSV lacks a CRD, an API, its service account or its rights
severity: error
confidence: likely
is: operator-not-running

for: ClusterServiceVersion
let:
  unmet: unmetRequirements(object).filter(r, !r.message.contains('minKubeVersion'))
  lacking: unmet.filter(r, r.kind != 'ServiceAccount' && r.status == 'NotPresent')
  plan: plansOf(object).sortBy(p, age(p))[0]
when:
  - object.status.reason == 'RequirementsNotMet' && size(unmet) > 0
  - "!within(object, '15m') && !within(object.status.lastTransitionTime, '5m')"
subjects: [object, "lacking.filter(r, r.kind == 'CustomResourceDefinition').take(4).map(r, ref('CustomResourceDefinition', r.name))"]
# An operator that is already running fails too, once its account, its rights or a CRD are gone.
affects: ["unmet.exists(r, r.kind in ['ServiceAccount', 'CustomResourceDefinition']) ? pods(object).flatMap(p, [p, workload(p)]) : null"]
cite: ["unmet.map(r, r.message)", "unmet[0].name", object.status.message, object.status.reason]
since: object.status.lastTransitionTime

summary: >-
  {{ name(object) }} in {{ ns(object) }} is {{ object.status.phase }}, because it needs
  {{ brief(unmet.map(r, (r.status == 'NotPresent' ? '' : r.kind == 'ServiceAccount' ? 'more rights for ' : 'another version of ') + r.kind + ' ' + r.name)) }}.
  {{ plan.status.phase == 'Complete' ? 'Its InstallPlan finished, so this was removed or changed later, or must come from elsewhere.' : '' }}
explanation: >-
  OLM checks a CSV's CRDs, APIs, service accounts and rights before it starts the operator, and keeps checking. Only the InstallPlan
  creates them, and only once, so OLM does not put back one that is deleted.
remedy: >-
  If the operator only requires the CRD or API, install what provides it. Otherwise reinstall: save the Subscription, delete it
  and the CSV, and create it again.
commands:
  - run: oc get {{ cli(object) }} -o jsonpath='{.status.requirementStatus}'
    note: List the requirements, and which are met
warning: >-
  The operator is down until it is installed again, and may then jump to the head of its channel, so check the product's
  upgrade rules first. Its CRDs and resources stay.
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
          phase: Pending
          reason: RequirementsNotMet
          requirementStatus:
            - {kind: ServiceAccount, name: kv, status: Present}
            - {kind: CustomResourceDefinition, name: stores.example.com, status: NotPresent, message: CRD is not present}
  fires:
    - name: a CRD was deleted
      says: [needs CustomResourceDefinition stores.example.com.]
  silent:
    - name: the first minutes of an install
      objects:
        ClusterServiceVersion kv/kv.v2: {metadata: {creationTimestamp: now-2m}}
    - name: it waits for something else
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {reason: InstallWaiting}}
