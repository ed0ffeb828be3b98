id: api.balancer-unreachable
title: The API's load balancer does not answer, although the API servers do
severity: error
confidence: likely
is: api

for: PodNetworkConnectivityCheck.controlplane.operator.openshift.io
let:
  check: condition(object, 'Reachable')
  isInternal: name(object).endsWith('-internal')
when:
  - isFalse(object, 'Reachable') && name(object).contains('-to-load-balancer-api-')
  - "!within(check, '5m') && !object.status.failures.all(f, olderThan(f.time, '15m'))"
  - >-
    list('PodNetworkConnectivityCheck.controlplane.operator.openshift.io', ns(object))
    .exists(c, name(c).contains('-to-kubernetes-apiserver-endpoint-') && isTrue(c, 'Reachable'))
adjust:
  # Many sites keep pods away from the public address on purpose.
  - {when: "!isInternal", severity: info}
group: isInternal
subjects: ["ref('Infrastructure', 'cluster')", object]
echoes: ['https://{{ object.spec.targetEndpoint }}\S* (dial tcp|EOF|net/http|context deadline)']
cite: [check, object.spec.targetEndpoint]
since: check

summary: "{{ object.spec.targetEndpoint }} cannot be reached from inside the cluster, although the API servers answer at their own addresses."
explanation: >-
  Kubelets and the network plugin reach the API only through api-int. When its DNS record, its load balancer or a firewall
  on the way is wrong, nodes turn NotReady and new ones cannot join, with a healthy control plane.
remedy: Check the record, and that the balancer forwards 6443 and 22623 to every control-plane node and no longer to the bootstrap host.
commands:
  - run: curl -k {{ 'https://' + object.spec.targetEndpoint + '/readyz' }}
    note: Call the API through the balancer, from a machine on the node network
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions[0].status}'
  expect: It prints True.
  within: 2m
references:
  - {title: When the API cannot be reached, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-apiserver-operator/KubeAPIDown.md"}

tests:
  base:
    objects:
      PodNetworkConnectivityCheck.controlplane.operator.openshift.io openshift-network-diagnostics/a-to-load-balancer-api-internal:
        spec: {targetEndpoint: "api-int.example.com:6443"}
        status: {conditions: [{type: Reachable, status: "False", message: connection refused, lastTransitionTime: now-1h}], failures: [{time: now-1m}]}
      PodNetworkConnectivityCheck.controlplane.operator.openshift.io openshift-network-diagnostics/a-to-kubernetes-apiserver-endpoint-m0:
        status: {conditions: [{type: Reachable, status: "True"}]}
  fires:
    - {name: only the balancer, says: [api-int.example.com], severity: error}
    - name: the external name, which nodes do not need
      objects:
        PodNetworkConnectivityCheck.controlplane.operator.openshift.io openshift-network-diagnostics/a-to-load-balancer-api-internal: null
        PodNetworkConnectivityCheck.controlplane.operator.openshift.io openshift-network-diagnostics/a-to-load-balancer-api-external:
          spec: {targetEndpoint: "api-int.example.com:6443"}
          status:
            conditions: [{type: Reachable, status: "False", message: connection refused, lastTransitionTime: now-1h}]
            failures: [{time: now-1m}]
      severity: info
  silent:
    - name: the servers are out of reach too
      objects:
        PodNetworkConnectivityCheck.controlplane.operator.openshift.io openshift-network-diagnostics/a-to-kubernetes-apiserver-endpoint-m0:
          status: {conditions: [{type: Reachable, status: "False"}]}
    - name: another target is unreachable
      objects:
        PodNetworkConnectivityCheck.controlplane.operator.openshift.io openshift-network-diagnostics/a-to-load-balancer-api-internal: null
        PodNetworkConnectivityCheck.controlplane.operator.openshift.io openshift-network-diagnostics/a-to-network-check-target-w0:
          spec: {targetEndpoint: "api-int.example.com:6443"}
          status:
            conditions: [{type: Reachable, status: "False", message: connection refused, lastTransitionTime: now-1h}]
            failures: [{time: now-1m}]
    - name: the check has only just begun to fail
      objects:
        PodNetworkConnectivityCheck.controlplane.operator.openshift.io openshift-network-diagnostics/a-to-load-balancer-api-internal:
          status: {conditions: [{type: Reachable, status: "False", message: connection refused, lastTransitionTime: now-2m}]}
    - name: the checker itself stopped an hour ago
      objects:
        PodNetworkConnectivityCheck.controlplane.operator.openshift.io openshift-network-diagnostics/a-to-load-balancer-api-internal:
          status: {failures: [{time: now-1h}]}
