id: olm.old-csv-deleted-early
title: OLM deleted the old CSV before the upgrade's InstallPlan had finished
severity: error
confidence: proven
is: install-failing
supersedes: [olm.installplan-step-failed, olm.installplan-stuck, olm.csv-unfinished, olm.requirements-not-met, olm.upgrade-left-no-working-csv]

for: ClusterServiceVersion
let:
  old: object.spec.replaces
  plans: list('InstallPlan', ns(object))
  plan: plansOf(object).filter(p, p.status.phase != 'RequiresApproval').sortBy(p, time(p))[-1]
  unapplied: plan.status.plan.filter(s, s.status in ['Unknown', 'NotPresent'] && first(s.resolving, name(object)) == name(object))
  subscription: subscriptionsOf(object)[0]
  oldEvents: ifCollected(list('Event', ns(object))).filter(e, e.involvedObject.name == old)
  succeeded: object.status.conditions.filter(c, c.phase == 'Succeeded')
  broke: object.status.conditions.find(c, c.reason == 'RequirementsNotMet' && time(c) >= time(succeeded[0]) && c.phase == 'Failed')
  stuck: object.status.reason == 'RequirementsNotMet' && size(succeeded) > 0 && !(age(object) - age(broke) > 86400)
  unmet: unmetRequirements(object)
  # A new plan checks the same resources again, and failing then would leave no operator at all.
  wouldFailAgain: ready(object) && installError(plan).contains('error validating existing CRs')
when:
  - old != null && (ready(object) || stuck)
  - plan.status.phase == 'Failed' || plan.status.phase == 'Installing' && olderThan(object, '15m')
  - size(unapplied) > 0
  - "!list('ClusterServiceVersion', ns(object)).exists(c, name(c) == old)"
  # A first install keeps the catalog's `replaces` too, so something must show that the old CSV was here.
  - >-
    plans.exists(p, old in p.spec.clusterServiceVersionNames && p.status.phase == 'Complete') || size(oldEvents) > 0
    || plan.status.bundleLookups.exists(b, b.replaces == old) || subscription.status.installPlanGeneration > 1 && age(subscription) - age(plan) > 86400
unless:
  - contains(unmet.map(r, r.message), ['CRD installed alongside other CSV', 'owned by another ClusterServiceVersion'])
adjust:
  - {when: wouldFailAgain, severity: warning, confidence: likely}
  - {when: ready(object), confidence: likely}
subjects: [object, plan]
affects: [subscription, "object.spec.install.spec.deployments.map(d, ref('Deployment', ns(object), d.name))"]
cite:
  - unmet.take(2).map(r, r.message)
  - first(condition(plan, 'Installed').message, plan.status.message, plan.status.phase)
  - oldEvents.find(e, e.reason == 'Replaced')
  - old
  - object.status.phase
since: object

summary: >-
  OLM deleted {{ old }} although the upgrade to {{ name(object) }} in {{ ns(object) }} never finished: InstallPlan {{ name(plan) }} is
  {{ plan.status.phase }}, with {{ plural(unapplied, 'step') }} not applied ({{ brief(unapplied.map(s, s.resource.kind)) }}).
  {{ ready(object) ? 'The new CSV says Succeeded, but runs on what the old version left behind.'
  : 'What the old CSV owned went with it, and the new one now lacks its requirements.' }}
explanation: >-
  A plan creates the new CSV first. Where the old version's CRDs and ServiceAccount satisfy that CSV, it can succeed while the plan
  is still running, and OLM then deletes the old CSV. If the plan fails, the new operator is left with the old CRDs, or loses the
  ServiceAccount and roles that only the old CSV owned. The Subscription says AtLatestKnown throughout.
versions: >-
  Operator upgrades made before OpenShift 4.8.2, when OLM began to check where a CRD came from. The damage outlives a cluster update.
remedy: >-
  {{ wouldFailAgain ? 'Leave the running operator in place until every resource is valid in every version that its CRD serves. Then
  reinstall it.' : 'Correct what stopped the plan, then reinstall the operator.' }} If the cluster is older than 4.8.2, update it so that
  this does not recur.
commands:
  - {use: "reinstallOperator(subscriptionsOf(object), [name(object)], plan)", when: "!wouldFailAgain"}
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

tests:
  base:
    objects:
      ClusterServiceVersion kv/kv.v2:
        metadata: {creationTimestamp: now-3h}
        spec: {replaces: kv.v1}
        status:
          phase: Pending
          reason: RequirementsNotMet
          conditions:
            - {phase: Succeeded, lastTransitionTime: now-179m}
            - {phase: Failed, reason: RequirementsNotMet, lastTransitionTime: now-178m}
          requirementStatus: [{kind: ServiceAccount, status: NotPresent, message: Service account does not exist}]
      InstallPlan kv/install-1: {spec: {clusterServiceVersionNames: [kv.v1]}, status: {phase: Complete}}
      InstallPlan kv/install-2:
        metadata: {creationTimestamp: now-3h}
        spec: {clusterServiceVersionNames: [kv.v2]}
        status: {phase: Failed, plan: [{status: Unknown, resource: {kind: CustomResourceDefinition}}]}
  fires:
    - name: stuck
      says: [Service account does not exist, deleted kv.v1]
    - name: silent, with the new CSV still Succeeded
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Succeeded, reason: InstallSucceeded, requirementStatus: null}}
      says: [says Succeeded]
      confidence: likely
    - name: the first plan has been trimmed
      objects:
        InstallPlan kv/install-1: null
        Subscription kv/kv: {status: {currentCSV: kv.v2, installPlanGeneration: 2}}
    - name: a reinstall would fail on the same resources
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Succeeded, reason: InstallSucceeded, requirementStatus: null}}
        InstallPlan kv/install-2: {status: {message: error validating existing CRs against new CRD's schema}}
      severity: warning
      says: [Leave the running operator in place]
      confidence: likely
  silent:
    - name: a first install
      objects: {InstallPlan kv/install-1: null}
    - name: the old CSV was kept
      objects:
        ClusterServiceVersion kv/kv.v1: {status: {phase: Replacing}}
    - name: a later plan finished the job
      objects:
        InstallPlan kv/install-3:
          {metadata: {creationTimestamp: now-1h}, spec: {clusterServiceVersionNames: [kv.v2]}, status: {phase: Complete}}
    - name: it ran for weeks and broke later
      objects:
        ClusterServiceVersion kv/kv.v2: {metadata: {creationTimestamp: now-20d}}
    - name: the fix at work
      objects:
        ClusterServiceVersion kv/kv.v2:
          status: {requirementStatus: [{status: PresentNotSatisfied, message: "CRD installed alongside other CSV(s): kv.v1"}]}
    - name: the plan is still at work
      objects:
        ClusterServiceVersion kv/kv.v2: {metadata: {creationTimestamp: now-5m}, status: {phase: Succeeded}}
        InstallPlan kv/install-2: {status: {phase: Installing}}
    - name: only another operator's steps failed
      objects:
        InstallPlan kv/install-2: {status: {plan: [{status: Unknown, resolving: cache.v1}]}}
