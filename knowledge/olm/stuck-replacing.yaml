id: olm.stuck-replacing
title: A CSV is marked as being replaced, and nothing replaces it
severity: error
confidence: proven
is: operator-not-running

for: ClusterServiceVersion
let:
  since: first(object.status.lastTransitionTime, object)
  lost: capture(object.status.message, r'being replaced by csv. (\S+)')
  subscriptions: >-
    first(subscriptionsOf(object), ifCollected(list('Subscription', ns(object))).filter(s, lost != null && s.status.currentCSV == lost),
    [])
when:
  - object.status.phase == 'Replacing' && olderThan(since, '30m')
  # Where there is a successor, what holds that one up is reported instead.
  - successorOf(object) == null
cite: [object.status.message, object.status.phase]
since: since

summary: "{{ object }} has been Replacing for {{ ago(since) }}, but the CSV that was to replace it is gone."
explanation: >-
  A CSV never returns from Replacing to Succeeded. If its successor is deleted, as people do with one that hangs, the old operator
  runs on, but OLM no longer repairs or upgrades it.
remedy: Reinstall the operator. Save its Subscription, delete that and this CSV, and create the Subscription again.
commands:
  - run: oc get csv,subscriptions.operators.coreos.com -n {{ ns(object) }}
    note: Check that no newer CSV is there, and find the Subscription
  - {use: "reinstallOperator(subscriptions, [name(object)], null)"}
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
      ClusterServiceVersion kv/kv.v1: {status: {phase: Replacing, message: "being replaced by csv: kv.v2", lastTransitionTime: now-2h}}
  fires:
    - name: the successor was deleted
      says: [Replacing for 2h]
  silent:
    - name: the successor is there
      objects:
        ClusterServiceVersion kv/kv.v2: {spec: {replaces: kv.v1}}
