id: olm.upgrade-left-no-working-csv
title: An operator's upgrade left no working CSV
severity: error
confidence: likely
is: operator-not-running
supersedes: [olm.requirements-not-met]

for: ClusterServiceVersion
let:
  old: object.spec.replaces
  plans: ifCollected(list('InstallPlan', ns(object)))
  subscription: subscriptionsOf(object)[0]
  history: object.status.conditions
  lastWell: history.filter(c, c.phase == 'Succeeded')[-1]
  broke: history.find(c, c.phase != 'Succeeded' && time(c) >= time(lastWell) && c.reason == 'RequirementsNotMet')
  unmet: unmetRequirements(object)
  # Once its plans are trimmed, an upgrade shows only in what is much older than the CSV.
  elders: >-
    plans.exists(p, name(object) in p.spec.clusterServiceVersionNames) ? []
    : [subscription] + object.spec.install.spec.deployments.map(d, ifCollected(get('Deployment', ns(object), d.name)))
  releaseThen: first(get('ClusterVersion', 'version').status.history.find(h, time(h.startedTime) <= time(object)).version, version(), null)
  affected: compareVersions(releaseThen, '4.8.2') < 0
when:
  - object.status.reason == 'RequirementsNotMet' && old != null && olderThan(object, '15m')
  # OLM keeps 20 entries, so a full history may have lost a long healthy run.
  - "lastWell == null ? size(history) < 20 : age(object) - age(first(broke, object.status.lastTransitionTime)) < 3600"
  - "!list('ClusterServiceVersion', ns(object)).exists(c, name(c) == old)"
  - >-
    plans.exists(p, old in p.spec.clusterServiceVersionNames && p.status.phase == 'Complete')
    || ifCollected(list('Event', ns(object))).exists(e, e.involvedObject.name == old)
    || elders.exists(e, age(e) - age(object) > 3600)
unless:
  - contains(unmet.map(r, r.message), ['CRD installed alongside other CSV', 'owned by another ClusterServiceVersion', 'minKubeVersion'])
affects: [subscription, "object.spec.install.spec.deployments.map(d, ref('Deployment', ns(object), d.name))"]
cite: ["unmet.map(r, r.message)", old, object.status.message]
since: object

summary: >-
  {{ object }} has lacked its requirements since the upgrade {{ ago(object) }} ago, and the previous CSV, {{ old }}, is gone.
  {{ affected ? 'OLM in ' + releaseThen + ' could delete it too early, though a deletion by hand looks the same.'
  : 'The collected data does not show what deleted it.' }}
explanation: >-
  The old CSV owns the operator's ServiceAccount and roles until the new one takes them over. If it is deleted before then, they are
  garbage-collected with it. OLM does not run a plan twice, so nothing creates them again and neither version runs.
versions: Any release. Before 4.8.2, OLM itself could delete the old CSV too early.
remedy: Reinstall the operator. Save the Subscription, delete it and the CSV, and create it again without startingCSV.
commands:
  - {use: "reinstallOperator(subscriptionsOf(object), [name(object)], null)"}
warning: >-
  The operator is down until it is installed again, and may then jump to the head of its channel, so check the product's
  upgrade rules first. Its CRDs and resources stay.
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
references:
  - title: The 4.8.2 erratum, which keeps the old CSV until the upgrade is complete
    url: https://access.redhat.com/errata/RHSA-2021:2438
    when: affected
  - title: ClusterServiceVersion, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/crds/clusterserviceversion/

tests:
  base:
    objects:
      ClusterVersion version: {status: {history: [{version: 4.9.5, startedTime: now-1d}, {version: 4.7.9, startedTime: now-30d}]}}
      Subscription kv/kv: {status: {currentCSV: kv.v2}}
      ClusterServiceVersion kv/kv.v2:
        metadata: {creationTimestamp: now-3d}
        spec: {replaces: kv.v1}
        status:
          phase: Pending
          reason: RequirementsNotMet
          lastTransitionTime: now-3d
          requirementStatus: [{kind: ServiceAccount, status: NotPresent, message: Service account does not exist}]
  fires:
    - name: the plans are trimmed, and the release at the time was affected
      says: [OLM in 4.7.9, "RHSA-2021:2438"]
    - name: a fixed release is not blamed
      objects:
        ClusterVersion version: {status: {history: [{version: 4.14.2, startedTime: now-30d}]}}
      says: [does not show what deleted it]
  silent:
    - name: a first install
      objects:
        Subscription kv/kv: {metadata: {creationTimestamp: now-3d}}
    - name: it ran for days and broke later
      objects:
        ClusterServiceVersion kv/kv.v2:
          status: {lastTransitionTime: now-1h, conditions: [{phase: Succeeded, lastTransitionTime: now-3d}]}
    - name: the upgrade has only begun
      objects:
        ClusterServiceVersion kv/kv.v2: {metadata: {creationTimestamp: now-5m}}
    - name: the old CSV was kept
      objects:
        ClusterServiceVersion kv/kv.v1: {status: {phase: Replacing}}
    - name: another CSV owns its service account
      objects:
        ClusterServiceVersion kv/kv.v2:
          status: {requirementStatus: [{status: PresentNotSatisfied, message: Service account is owned by another ClusterServiceVersion}]}
