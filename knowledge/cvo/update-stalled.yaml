id: cvo.update-stalled
title: An update has waited for hours, though nothing reports a failure
severity: warning
confidence: possible
tags: [generic]
is: update-stalled

for: ClusterVersion
let:
  progress: condition(object, 'Progressing')
  slow: object.status.conditions.filter(c, c.type == 'Failing' && startsWith(c.reason, 'SlowClusterOperator'))
  words: captureAll(capture(progress, r'(?:waiting on|minutes on|cluster operator) (.*)'), r'[a-z][a-z-]+')
  awaited: ifCollected(list('ClusterOperator').filter(o, name(o) in words))
  # These go from node to node, and so take as long as the cluster is large.
  isPerNode: words.exists(w, w in ['machine-config', 'network', 'dns'])
  started: object.status.history[0].startedTime
  isMoving: >-
    awaited.exists(o, within(condition(o, 'Progressing'), isPerNode ? '90m' : '30m'))
    || ('machine-config' in words && ifCollected(list('Node')).exists(n, hasRole(n, 'master') && within(condition(n, 'Ready'), '45m')))
when:
  - updating() && !isTrue(object, 'Failing')
  - size(slow) > 0 || (olderThan(started, '3h') && !isMoving)
cite: [slow, progress, "awaited.map(o, condition(o, 'Progressing'))", "awaited[0].status.versions.find(v, v.name == 'operator').version", started]
since: started

summary: >-
  The update to {{ version() }} began {{ ago(started) }} ago and has not finished.
  {{ size(awaited) > 0 ? 'It waits for ' + brief(awaited) + '.' : '' }}
explanation: >-
  Operators are updated in a fixed order, and each must report the new version before the next begin. One that is neither done nor
  degraded holds up the rest without any error. Those later in the order are only waiting. The control plane usually takes one to two hours.
remedy: Find out what the awaited operator is waiting for. Do not roll back or force the update.
commands:
  - run: oc adm upgrade
    note: See how far the update has come
  - run: oc describe {{ cli(awaited[0]) }}
    note: Read what the operator waits for
verify:
  run: oc adm upgrade
  expect: The share that is done rises, or the update waits for another operator.
  within: 30m
references:
  - {title: How the manifests of a release are applied, url: "https://github.com/openshift/enhancements/blob/master/dev-guide/cluster-version-operator/user/reconciliation.md"}
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    objects:
      ClusterVersion version:
        status:
          history: [{state: Partial, version: 4.14.2, startedTime: now-9h}, {state: Completed, version: 4.14.1}]
          conditions: [{type: Progressing, status: "True", message: "Working towards 4.14.2: 700 of 859 done (81% complete), waiting on dns"}]
      ClusterOperator dns:
        status: {conditions: [{type: Progressing, status: "True", message: Have 5 of 6, lastTransitionTime: now-8h}]}
  fires:
    - {name: one operator for hours, says: [It waits for dns, Have 5 of 6]}
  silent:
    - name: an hour in
      objects:
        ClusterVersion version: {status: {history: [{state: Partial, version: 4.14.2, startedTime: now-1h}, {state: Completed, version: 4.14.1}]}}
    - name: slow, but this operator has only begun
      objects:
        ClusterOperator dns: {status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: now-10m}]}}
    - name: the update has finished
      objects:
        ClusterVersion version: {status: {history: [{state: Completed, version: "4.14.2", startedTime: now-9h}]}}
