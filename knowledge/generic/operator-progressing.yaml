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
  - oc describe {{ cli(object) }}

tests:
  base:
    objects:
      ClusterOperator dns:
        status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", message: Have 5 of 6, lastTransitionTime: now-3h}]}
  fires:
    - {name: for hours, severity: warning, says: [Have 5 of 6]}
  silent:
    - name: done
      objects:
        ClusterOperator dns:
          status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False"}]}
