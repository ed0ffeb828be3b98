id: network.cluster-dns-down
title: The cluster's DNS has no pod that answers
severity: error
confidence: possible
is: network
causes: [pod-crashing]
tags: [dns]

for: [DNS.operator.openshift.io, ClusterOperator]
let:
  down: condition(object, 'Available')
  daemons: ref('DaemonSet', 'openshift-dns', 'dns-default')
when:
  - name(object) in ['default', 'dns'] && isFalse(object, 'Available')
adjust:
  - {when: "within(down, '10m') && (installing() || updating())", severity: info}
group: "'dns'"
subjects: [daemons, "ref('DNS.operator.openshift.io', 'default')", "ref('ClusterOperator', 'dns')"]
echoes: ['lookup \S+ on \S+:53: (read udp|dial udp)']
cite: [down, "condition(object, 'Degraded')", "errors(daemons, '30m').take(2)"]
since: down

summary: No CoreDNS pod is available, so pods cannot resolve any name, not even a Service's.
explanation: >-
  Pods send every query to the DNS Service, which the dns-default DaemonSet backs. Its pods need ready nodes and the pod
  network, so the fault usually lies there. Most operators call Services by name and degrade in turn.
remedy: Find why the DNS pods do not run, starting with the nodes and the network operator.
commands:
  - run: oc get pods -n openshift-dns -o wide
    note: List the DNS pods
verify:
  run: oc get clusteroperator dns
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - {title: Troubleshooting DNS in OpenShift 4, url: "https://access.redhat.com/solutions/3804501"}

tests:
  fires:
    - name: unavailable
      objects:
        ClusterOperator dns: {status: {conditions: [{type: Available, status: "False", message: DNS "default" is unavailable.}]}}
      says: [is unavailable]
    - name: a few minutes into an update
      objects:
        ClusterOperator dns:
          status:
            conditions: [{type: Available, status: "False", message: DNS "default" is unavailable., lastTransitionTime: now-5m}]
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
  silent:
    - name: one pod short
      objects:
        ClusterOperator dns: {status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True"}]}}
