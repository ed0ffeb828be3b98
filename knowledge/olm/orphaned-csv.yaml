id: olm.orphaned-csv
title: A CSV that no Subscription refers to blocks resolution
severity: error
confidence: proven
is: resolution-failing

for: Subscription
let:
  failure: resolutionFailure(object)
  csv: unreferencedCsv(object)
  neighbours: list('Subscription', ns(object))
  claimant: neighbours.find(s, name(s) in captureAll(failure, r'subscription (\S+) requires'))
  # The resolver's cache can hold a view from before the Subscription adopted the CSV.
  adopted: neighbours.exists(s, s.status.installedCSV == name(csv))
when:
  - csv != null
unless:
  - get('ClusterServiceVersion', ns(object), name(csv)) == null
  # Midway through an upgrade the Subscription has moved on to the new CSV. OLM deletes the old one itself once that succeeds.
  - successorOf(csv) != null
adjust:
  - {when: adopted || csv.metadata == null, confidence: likely}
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
  - run: oc get {{ cli(csv) }} -o yaml > csv.yaml
    note: Save the CSV, which also shows that it still exists
  - run: oc delete pod -l app=catalog-operator -n openshift-operator-lifecycle-manager
    when: adopted
    note: Restart the catalog operator, which clears its cache
    destructive: false
  - run: oc delete {{ cli(csv) }}
    when: adopted
    note: Delete the CSV, only if the error is still there some minutes after the restart
  - run: oc delete {{ cli(csv) }}
    when: "!adopted && csv.metadata != null"
    note: Delete the CSV, which stops the operator until OLM installs it again
  - run: oc get installplans -n {{ ns(object) }}
    note: List the InstallPlans, to see whether the new one waits for approval
warning: >-
  The operator is down until it is installed again, and may then jump to the head of its channel, so check the product's
  upgrade rules first. Its CRDs and resources stay.
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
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
      says: [Subscription kv/kv would install, oc delete clusterserviceversion/kv.v1]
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
    - name: an upgrade is replacing it
      objects:
        ClusterServiceVersion kv/kv.v1: {status: {phase: Replacing}}
        ClusterServiceVersion kv/kv.v2: {spec: {replaces: kv.v1}, status: {phase: Pending}}
    - name: another failure to resolve
      objects:
        Subscription kv/kv: {status: {conditions: [{type: ResolutionFailed, status: "True", message: no operators found in package kv}]}}
