id: node.undersized
title: A node is smaller than OpenShift's minimum
severity: info
confidence: proven
is: advice

for: Node
let:
  isMaster: hasRole(object, 'master')
when:
  # The kernel and firmware keep a few per cent of the nominal memory.
  - >-
    quantity(object.status.capacity.cpu) < (isMaster ? 4 : 2)
    || quantity(object.status.capacity.memory) < quantity(isMaster ? '14Gi' : '7Gi')
  - version() != null
group: isMaster
cite: [object.status.capacity.cpu, object.status.capacity.memory]

summary: >-
  {{ name(object) }} has {{ object.status.capacity.cpu }} CPUs and {{ formatBytes(quantity(object.status.capacity.memory)) }} of memory,
  where a {{ isMaster ? 'control-plane node needs 4 and 16 GB' : 'worker needs 2 and 8 GB' }}.
explanation: The platform's own pods take most of a node below this size, leaving no room for an update or a burst of load.
remedy: Resize {{ brief(siblings) }}, one node at a time.
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.capacity}'
  expect: It shows the new size.
  within: 15m
references:
  - {title: Recommended performance and scalability practices, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/latest/html/scalability_and_performance/recommended-performance-and-scalability-practices-2"}

tests:
  base:
    objects:
      ClusterVersion version: {status: {desired: {version: 4.16.3}}}
      Node master-0:
        metadata: {labels: {node-role.kubernetes.io/master: ""}}
        status: {capacity: {cpu: "4", memory: 8147000Ki}}
  fires:
    - name: half the memory
      says: [needs 4 and 16 GB]
  silent:
    - name: a little under the nominal size
      objects:
        Node master-0: {status: {capacity: {memory: 15786000Ki}}}
    - name: the cluster is not OpenShift
      objects:
        ClusterVersion version: null
