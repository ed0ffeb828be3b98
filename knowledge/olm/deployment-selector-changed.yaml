id: olm.deployment-selector-changed
title: An operator's new version changes an immutable field of its Deployment
severity: error
confidence: proven
is: operator-not-running

for: ClusterServiceVersion
let:
  # OLM starts over after each failure, so the present message may be another.
  error: ([object.status.message] + object.status.conditions.reverse().take(4).map(c, c.message)).find(m, m.contains('field is immutable'))
  deployment: ref('Deployment', ns(object), capture(error, r'Deployment\.apps \W+([\w.-]+)'))
  subscriptions: subscriptionsOf(object)
  hasGivenUp: object.status.reason == 'InstallComponentFailedNoRetry'
when:
  - "!(object.status.phase in ['Succeeded', 'Replacing', 'Deleting'])"
  - error != null && deployment != null
subjects: [object, deployment]
affects: [subscriptions, "ref('ClusterServiceVersion', ns(object), object.spec.replaces)"]
cite: [error, deployment.spec.selector]

summary: "{{ name(object) }} cannot take over {{ deployment }}, because it changes a field that is immutable."
explanation: >-
  OLM upgrades an operator by updating its Deployment in place, and a Deployment's selector cannot be changed. The old operator keeps
  running, and its CSV stays in Replacing.
remedy: >-
  {{ hasGivenUp ? 'OLM will not try this CSV again, so reinstall the operator.' : 'Delete the Deployment, and OLM creates it from the new
  CSV.' }}
commands:
  - run: oc get {{ cli(deployment) }} -o yaml > deployment.yaml
    note: Save the Deployment
  - run: oc delete {{ cli(deployment) }}
    when: "!hasGivenUp"
    note: Delete it, and OLM creates it with the new selector
  - {use: "reinstallOperator(subscriptions, csvNames(subscriptions), null)", when: hasGivenUp}
warning: The operator, and any webhook that it serves, is down until its new pod is ready.
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
references:
  - {title: Troubleshooting a ClusterServiceVersion, url: "https://github.com/operator-framework/olm-docs/blob/master/content/en/docs/Troubleshooting/clusterserviceversion.md"}

tests:
  base:
    objects:
      ClusterServiceVersion kv/kv.v2:
        status:
          phase: Pending
          conditions:
            - {phase: Failed, message: 'install strategy failed: Deployment.apps "kv" is invalid: spec.selector: Invalid value: {}: field is immutable'}
  fires:
    - name: caught between two attempts
      says: [oc delete deployment/kv -n kv]
    - name: the Subscription then calls the old CSV unreferenced
      objects:
        ClusterServiceVersion kv/kv.v2: {spec: {replaces: kv.v1}}
        ClusterServiceVersion kv/kv.v1: {status: {phase: Replacing}}
        Subscription kv/kv:
          status:
            currentCSV: kv.v2
            conditions:
              - type: ResolutionFailed
                status: "True"
                message: clusterserviceversion kv.v1 exists and is not referenced by a subscription
      explains: [olm.resolution-failed]
  silent:
    - name: it has succeeded since
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Succeeded}}
    - name: it fails for another reason
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {conditions: [{phase: Failed, message: install timeout}]}}
