id: generic.operator-progressing
title: A cluster operator is still rolling out
severity: warning
confidence: possible
is: operator-degraded

for: ClusterOperator
let:
  progress: condition(object, 'Progressing')
when:
  - progress.status == 'True' && ready(object)
adjust:
  - {when: "!olderThan(progress, '45m')", severity: info}
  # It lasts as long as the nodes take to reboot, one after another.
  - {when: "name(object) == 'machine-config' && updating()", severity: info}
cite: [progress]
since: progress

summary: "Cluster operator {{ name(object) }} has been rolling out{{ age(progress) > 0 ? ' for ' + ago(progress) : '' }}."
explanation: >-
  Progressing is normal after any change, and for the control plane can last half an hour. Much longer means that the
  operator waits for something, which its message names.
remedy: If it does not end, find out why what the message names is not ready.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read what the operator waits for
verify:
  run: oc get clusteroperator {{ name(object) }}
  expect: AVAILABLE is True, and PROGRESSING and DEGRADED are False.
  within: 30m

tests:
  base:
    objects:
      ClusterOperator dns:
        status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", message: Have 5 of 6, lastTransitionTime: now-3h}]}
  fires:
    - {name: for hours, severity: warning, says: [Have 5 of 6]}
    - name: for only ten minutes
      objects:
        ClusterOperator dns:
          status:
            conditions:
              - {type: Available, status: "True"}
              - {type: Progressing, status: "True", message: Have 5 of 6, lastTransitionTime: now-10m}
      severity: info
    - name: the machine config operator takes hours in an update
      objects:
        ClusterOperator dns: null
        ClusterOperator machine-config:
          status:
            conditions:
              - {type: Available, status: "True"}
              - {type: Progressing, status: "True", message: Have 5 of 6, lastTransitionTime: now-3h}
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
  silent:
    - name: done
      objects:
        ClusterOperator dns:
          status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False"}]}
