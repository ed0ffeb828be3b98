id: olm.orphaned-csv
title: A CSV that no Subscription refers to blocks resolution
severity: error
confidence: proven
is: resolution-failing

for: Subscription
let:
  # Before 4.9 the failure is only an event on the namespace, and a later plan shows that it has passed.
  failure: >-
    isTrue(object, 'ResolutionFailed') ? condition(object, 'ResolutionFailed')
    : compareVersions(first(version(), '4.1'), '4.9') >= 0 ? null
    : first(list('Event', 'default'), []).find(e, e.reason == 'ResolutionFailed' && e.involvedObject.name == ns(object) && within(e, '30m')
    && !first(list('InstallPlan', ns(object)), []).exists(p, time(p) >= time(e)))
  orphan: capture(failure, r'clusterserviceversion (\S+) exists and is not referenced by a subscription')
  csv: ref('ClusterServiceVersion', ns(object), orphan)
  neighbours: list('Subscription', ns(object))
  claimant: neighbours.find(s, name(s) in captureAll(failure, r'subscription (\S+) requires'))
  # The resolver's cache can hold a view from before the Subscription adopted the CSV.
  adopted: neighbours.exists(s, s.status.installedCSV == orphan)
when:
  - orphan != null
unless:
  - get('ClusterServiceVersion', ns(object), orphan) == null
  # Midway through an upgrade the Subscription has moved on to the new CSV, and what holds that one up is the cause.
  - csv.status.phase == 'Replacing' && list('InstallPlan', ns(object)).exists(p, p.status.phase == 'Failed' && time(p) > time(csv))
adjust:
  - {when: adopted, confidence: likely}
subjects: [csv, claimant]
affects: [neighbours]
cite: [failure, csv.status.phase]

summary: >-
  OLM finds no Subscription for {{ csv }}, which conflicts with what {{ first(claimant, 'a Subscription') }} would install, so no
  operator in {{ ns(object) }} is installed or upgraded.
explanation: >-
  Deleting a Subscription leaves its CSV, and a new Subscription does not adopt it. OLM must then keep the old CSV and install the
  same package again, which it cannot do. It also happens when a Subscription is restored from a backup or loses its status.
remedy: >-
  {{ adopted ? "A Subscription does refer to it, so OLM's cache may be stale: restart the catalog operator first. If that does not help, delete" : 'Delete' }}
  the CSV, and OLM installs the operator afresh. If it does not, create the Subscription again as well.
commands:
  - "oc delete pod -l app=catalog-operator -n {{ adopted ? 'openshift-operator-lifecycle-manager' : null }}"
  - "oc delete {{ adopted ? cli(csv) : null }} # only if the error is still there some minutes after the restart"
  - "oc delete {{ adopted ? null : cli(csv) }}"
  - "oc get csv,installplans -n {{ ns(object) }} # approve the new plan if it waits for that"
warning: >-
  The operator is down until it is installed again, and may then jump to the head of its channel, so check the product's
  upgrade rules first. Its CRDs and resources stay.
references:
  - {title: An operator is stuck on a CSV that no Subscription refers to, url: "https://access.redhat.com/solutions/6603001"}
  - {title: Clearing OLM's stale cache, url: "https://access.redhat.com/solutions/6991414"}
  - {title: A Subscription fails on a CSV that was left behind, url: "https://github.com/operator-framework/olm-docs/blob/master/content/en/docs/Troubleshooting/subscription.md"}
  - title: The upstream report of this fault
    url: https://github.com/operator-framework/operator-lifecycle-manager/issues/2201

tests:
  base:
    objects:
      ClusterServiceVersion kv/kv.v1: {status: {phase: Succeeded}}
      Subscription kv/kv:
        status:
          conditions:
            - type: ResolutionFailed
              status: "True"
              message: "constraints not satisfiable: clusterserviceversion kv.v1 exists and is not referenced by a subscription, subscription kv requires a/b/c/kv.v2"
  fires:
    - name: the CSV was left behind
      subject: ClusterServiceVersion kv/kv.v1
      says: [Subscription kv/kv would install]
    - name: a Subscription does refer to it
      objects:
        Subscription kv/kv: {status: {installedCSV: kv.v1}}
      says: [app=catalog-operator]
      confidence: likely
  silent:
    - name: a CSV without a Subscription that is in nobody's way
      objects:
        Subscription kv/kv: {status: null}
    - name: deleted a moment ago
      objects: {ClusterServiceVersion kv/kv.v1: null}
