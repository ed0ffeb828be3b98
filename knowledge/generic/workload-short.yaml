id: generic.workload-short
title: A workload is short of pods
severity: error
confidence: possible
is: workload-short

for: [Deployment, DaemonSet, StatefulSet, DeploymentConfig.apps.openshift.io]
let:
  count: replicas(object)
  own: ifCollected(pods(object)).filter(p, !finished(p))
  unready: own.filter(p, !ready(p))
  progress: condition(object, 'Progressing')
  isYoung: >-
    size(unready) > 0 ? unready.all(p, within(first(time(condition(p, 'Ready')), p), '10m'))
    : within(object, '10m') || object.status.conditions.exists(c, within(c.lastUpdateTime, '10m'))
      || (size(own) >= count.wanted - 1 && size(own) > 0 && (updating() || size(own) >= count.wanted))
when:
  - count.ready < count.wanted && object.status != null
adjust:
  # Each crash resets a pod's Ready condition, so a loop always looks young.
  - {when: "isYoung && !unready.exists(p, containers(p).exists(c, c.restartCount >= 3 && c.state.waiting != null)) && progress.status != 'False'", severity: info}
  - {when: "count.ready > 0 && updating() && unready.all(p, within(first(time(condition(p, 'Ready')), p), '45m'))", severity: info}
  - {when: count.ready > 0, severity: warning}
cite:
  - failing(object)
  - "progress.status == 'False' ? progress : null"
  - warnings(object, '30m')[0]
  - first(object.status.numberReady, object.status.readyReplicas, object.status.unavailableReplicas, object.status.replicas)

summary: "{{ object }} has {{ count.ready }} of {{ plural(count.wanted, 'pod') }} ready."
explanation: >-
  This is nearly always an effect. It stands as a cause only when no finding about its pods explains it, as when they
  were not collected.
remedy: Find out why its pods are missing or not ready.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read its conditions and events
verify:
  run: oc get {{ cli(object) }}
  expect: All of its pods are ready.
  within: 5m
collect:
  - run: oc adm inspect ns/{{ ns(object) }}
    when: "!collected('Pod', ns(object))"
    note: Its pods were not gathered, and they show why they are not ready
references:
  - title: Investigating pod issues
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#investigating-pod-issues"

tests:
  base:
    objects:
      Deployment openshift-console/console:
        spec: {replicas: 2}
        status: {unavailableReplicas: 2}
  fires:
    - {name: none ready, says: [0 of 2 pods ready], severity: error}
    - {name: its pods were not collected, partial: true, says: [oc adm inspect ns/openshift-console]}
    - name: created five minutes ago
      objects:
        Deployment openshift-console/console: {metadata: {creationTimestamp: now-5m}}
      severity: info
    - name: one replica serves during an update
      objects:
        Deployment openshift-console/console:
          status: {unavailableReplicas: null, readyReplicas: 1, availableReplicas: 1}
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
    - name: one replica serves
      objects:
        Deployment openshift-console/console:
          status: {unavailableReplicas: null, readyReplicas: 1, availableReplicas: 1}
      severity: warning
  silent:
    - name: scaled to zero
      objects:
        Deployment openshift-console/console: {spec: {replicas: 0}}
