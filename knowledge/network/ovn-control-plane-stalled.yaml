id: network.ovn-control-plane-stalled
title: OVN's control plane is not processing changes
severity: error
confidence: possible
is: network
causes: [network]

for: Alert
let:
  isCentral: name(object).startsWith(['NoRunning', 'NoOvn'])
  central: list('Pod', 'openshift-ovn-kubernetes').find(p, name(p).startsWith(['ovnkube-control-plane', 'ovnkube-master']))
  pod: "isCentral || object.labels.pod == null ? central : ref('Pod', 'openshift-ovn-kubernetes', object.labels.pod)"
when:
  - >-
    name(object) in ['NoRunningOvnControlPlane', 'NoRunningOvnMaster', 'NoOvnMasterLeader', 'NoOvnClusterManagerLeader',
    'NorthboundStale', 'SouthboundStale', 'OVNKubernetesNorthdInactive', 'OVNKubernetesControllerDisconnectedSouthboundDatabase']
  - object.state == 'firing'
group: "'ovn'"
subjects: [workload(pod), pod, "ref('ClusterOperator', 'network')"]
cite: [object, "errors(pod, '30m').take(2)"]

summary: A part of OVN's control plane is down or cut off from its database, as the alert {{ name(object) }} reports.
explanation: >-
  Changes travel from the API through the northbound database, northd and the southbound database to ovn-controller.
  While a stage stands still, running pods keep their connections, but new pods, Services and policies take no effect.
remedy: Follow the alert's runbook. Check the node's load first, since these processes stall when short of CPU.
commands:
  - run: oc get pods -n openshift-ovn-kubernetes -o wide
    note: List the network pods
verify:
  expect: The alert {{ name(object) }} is no longer listed under Observe > Alerting in the web console.
  within: 15m
collect:
  - run: oc adm must-gather -- gather_network_logs
    note: The OVN databases show which part has stalled
references:
  - title: Runbook for a missing OVN control plane
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/NoRunningOvnControlPlane.md
    when: isCentral

tests:
  fires:
    - name: northd is inactive
      alerts: [{alertname: OVNKubernetesNorthdInactive, pod: ovnkube-node-a}]
      says: [OVNKubernetesNorthdInactive]
  silent:
    - name: only pending
      alerts: [{alertname: NoRunningOvnControlPlane, state: pending}]
    - name: an alert about something else
      alerts: [{alertname: KubePodNotReady, pod: ovnkube-node-a}]
