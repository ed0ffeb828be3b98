id: node.control-plane-lacks-headroom
title: The control plane could not carry its load with one node out
severity: warning
confidence: proven
is: advice

for: Alert
when:
  - object.labels.alertname in ['HighOverallControlPlaneCPU', 'HighOverallControlPlaneMemory'] && object.state == 'firing'
subjects: ["list('Node').filter(n, hasRole(n, 'master'))"]
cite: [object]
since: object

summary: >-
  The control-plane nodes together use more {{ brief(siblings.map(a, a.labels.alertname.endsWith('CPU') ? 'CPU' : 'memory')) }}
  than would be left with one of them down.
explanation: >-
  Every update reboots each control-plane node in turn, and the other two take over its clients. Above about two thirds
  of the total, they cannot.
remedy: Enlarge the control-plane nodes, one at a time, before the next update.
commands:
  - run: oc adm top nodes -l node-role.kubernetes.io/master
    note: See how much the control-plane nodes use
verify:
  expect: The alert {{ object.labels.alertname }} is no longer listed under Observe > Alerting in the web console.
  within: 15m
references:
  - {title: Runbook for HighOverallControlPlaneMemory, url: "https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/HighOverallControlPlaneMemory.md"}

tests:
  fires:
    - name: busy processors
      alerts: [{alertname: HighOverallControlPlaneCPU}]
      says: [more CPU]
  silent:
    - name: a short spike
      alerts: [{alertname: HighOverallControlPlaneCPU, state: pending}]
