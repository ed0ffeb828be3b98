id: network.dns-placement-matches-nothing
title: The DNS operator's node placement leaves no node for CoreDNS
severity: critical
confidence: proven
is: configuration
supersedes: [network.cluster-dns-down]
tags: [dns]

for: DNS.operator.openshift.io
let:
  complaints: failing(object).filter(c, c.contains('No DNS pods are desired'))
when:
  - object.spec.nodePlacement.nodeSelector != null || object.spec.nodePlacement.tolerations != null
  - size(complaints) > 0
subjects: [object, "ref('DaemonSet', 'openshift-dns', 'dns-default')", "ref('ClusterOperator', 'dns')"]
echoes: ['lookup \S+ on \S+:53: ']
cite: [complaints, object.spec.nodePlacement]

summary: No node fits the nodePlacement of {{ object }}, so the cluster runs no DNS pod and pods cannot resolve names.
explanation: >-
  A nodePlacement replaces the default selector and tolerations of the CoreDNS DaemonSet. If no node has the labels, or
  those that do carry a taint that is not tolerated, the DaemonSet wants no pods at all.
remedy: Correct the selector and tolerations, or remove nodePlacement to run DNS on every node.
commands:
  - run: oc edit dns.operator/default
    note: Correct or remove nodePlacement
verify:
  run: oc get clusteroperator dns
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - {title: Troubleshooting DNS in OpenShift 4, url: "https://access.redhat.com/solutions/3804501"}

tests:
  base:
    objects:
      DNS.operator.openshift.io default:
        spec: {nodePlacement: {nodeSelector: {role: dns}}}
        status: {conditions: [{type: Degraded, status: "True", message: No DNS pods are desired; this could mean all nodes are tainted or unschedulable.}]}
  fires:
    - {name: a selector that no node has, says: [No DNS pods are desired]}
  silent:
    - name: the default placement, before nodes join
      objects:
        DNS.operator.openshift.io default: {spec: {nodePlacement: null}}
    - name: the placement fits some nodes
      objects:
        DNS.operator.openshift.io default:
          status: {conditions: [{type: Degraded, status: "True", message: Too many DNS pods are unavailable.}]}
