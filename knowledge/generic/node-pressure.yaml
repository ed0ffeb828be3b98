id: generic.node-pressure
title: A node reports a shortage or a problem
severity: error
confidence: likely
is: node-strained

for: Node
each: failing(object)
when:
  - item.type != 'Ready'
adjust:
  - {when: "within(object, '10m')", severity: info}
group: item.type
echoes:
  - node\.kubernetes\.io/(disk|memory|pid)-pressure|The node had condition
cite:
  - item
  - warnings(object, '1h').take(2)
since: item

summary: "{{ brief(siblings) }} {{ size(siblings) == 1 ? 'has' : 'have' }} reported {{ item.type }}{{ age(item) > 0 ? ' for ' + ago(item) : '' }}."
explanation: >-
  Under disk, memory or process pressure the kubelet evicts pods and takes no new ones. Other conditions come from the
  network plugin or from a problem detector.
remedy: Relieve the shortage that the condition names.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read the node's conditions and what its pods use
verify:
  run: oc describe {{ cli(object) }}
  expect: "{{ item.type }} is no longer {{ item.status }}."
  within: 10m
references:
  - title: A node runs out of process ids
    url: https://access.redhat.com/articles/7033551
    when: item.type == 'PIDPressure'
  - title: Verifying node health
    url: https://docs.redhat.com/en/documentation/openshift_container_platform/4.19/html/support/troubleshooting#verifying-node-health

tests:
  base:
    objects:
      Node worker-0:
        status: {conditions: [{type: PIDPressure, status: "True", message: kubelet has insufficient PID available}]}
  fires:
    - {name: out of process ids, says: [PIDPressure]}
    - name: a node that is still joining
      objects:
        Node worker-0: {metadata: {creationTimestamp: now-5m}}
      severity: info
  silent:
    - name: unknown, because the node is silent
      objects:
        Node worker-0:
          status: {conditions: [{type: PIDPressure, status: Unknown}, {type: Ready, status: Unknown}]}
