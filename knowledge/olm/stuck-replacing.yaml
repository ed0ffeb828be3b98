id: olm.stuck-replacing
title: A CSV is marked as being replaced, and nothing replaces it
severity: error
confidence: proven
is: operator-not-running

for: ClusterServiceVersion
let:
  since: first(object.status.lastTransitionTime, object)
when:
  - object.status.phase == 'Replacing' && olderThan(since, '30m')
  # Where there is a successor, what holds that one up is reported instead.
  - "!list('ClusterServiceVersion', ns(object)).exists(c, c.spec.replaces == name(object))"
cite: [object.status.message, object.status.phase]
since: since

summary: "{{ object }} has been Replacing for {{ ago(since) }}, but the CSV that was to replace it is gone."
explanation: >-
  A CSV never returns from Replacing to Succeeded. If its successor is deleted, as people do with one that hangs, the old operator
  runs on, but OLM no longer repairs or upgrades it.
remedy: Reinstall the operator. Save its Subscription, delete that and this CSV, and create the Subscription again.
commands:
  - "oc get subscriptions.operators.coreos.com -n {{ ns(object) }} # find the NAME of the one for this operator"
  - >-
    oc get subscriptions.operators.coreos.com NAME -n {{ ns(object) }} -o yaml > subscription.yaml && oc delete -f subscription.yaml && oc
    delete {{ cli(object) }}
  - "oc create -f subscription.yaml # first take any old startingCSV out of the file"
  - "oc get installplans -n {{ ns(object) }} # approve the new plan if it waits for that"
warning: >-
  The operator is down until it is installed again, and may then jump to the head of its channel, so check the product's
  upgrade rules first. Its CRDs and resources stay.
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
