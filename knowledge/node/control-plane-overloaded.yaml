id: node.control-plane-overloaded
title: Control-plane nodes are short of CPU or memory
severity: warning
confidence: possible
is: node-strained
supersedes: [node.undersized, node.workloads-on-control-plane, node.control-plane-lacks-headroom]

for: Alert
let:
  node: ref('Node', first(object.labels.instance, object.labels.node))
  resource: "object.labels.alertname.endsWith('CPU') ? 'CPU' : 'memory'"
when:
  - object.labels.alertname in ['ExtremelyHighIndividualControlPlaneCPU', 'ExtremelyHighIndividualControlPlaneMemory']
  - object.state == 'firing'
adjust:
  - {when: object.labels.severity == 'critical', severity: error, confidence: likely}
group: resource
subjects: [node]
echoes: ['error budget', 'apply request took too long']
cite: [object, "node.status.capacity[lower(resource)]"]
since: object

summary: >-
  Nearly all the {{ resource }} of {{ first(brief(distinct(siblings.map(a, first(a.labels.instance, a.labels.node)))), 'a control-plane node') }}
  is in use, which slows etcd and the API server.
explanation: >-
  The control plane's needs grow with the number of nodes, objects and operators, and with clients that list in a loop.
  When one node gives way or reboots, its load moves to the others and may bring them down in turn.
remedy: Stop any runaway client, move workloads off these nodes, and give them more {{ resource }}, one node at a time.
commands:
  - run: oc adm top nodes -l node-role.kubernetes.io/master
    note: See how busy the control-plane nodes are
  - run: oc adm top pods -A --sort-by={{ lower(resource) }}
    note: List the pods that use the most
warning: Wait until etcd has all its members back before resizing the next node.
verify:
  expect: The alert {{ object.labels.alertname }} is no longer listed under Observe > Alerting in the web console.
  within: 15m
references:
  - {title: Runbook for control-plane CPU, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-apiserver-operator/ExtremelyHighIndividualControlPlaneCPU.md", when: resource == 'CPU'}
  - {title: Runbook for control-plane memory, url: "https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/ExtremelyHighIndividualControlPlaneMemory.md", when: resource != 'CPU'}

tests:
  fires:
    - name: out of memory
      alerts: [{alertname: ExtremelyHighIndividualControlPlaneMemory, instance: master-0, severity: critical}]
      says: [memory of master-0]
      severity: error
      confidence: likely
  silent:
    - name: a short spike
      alerts: [{alertname: ExtremelyHighIndividualControlPlaneCPU, instance: master-0, state: pending}]
    - name: an alert about something else
      alerts: [{alertname: NodeClockSkewDetected, instance: master-0, severity: critical}]
