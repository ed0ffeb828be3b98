id: node.readiness-flapping
title: A node keeps turning not ready and recovering
severity: warning
confidence: possible
is: node-down

for: Node
let:
  firing: ifCollected(alerts('KubeNodeReadinessFlapping')).filter(a, a.labels.node == name(object))
  # The count covers the node's life, so it must be high for the time that it spans.
  lapses: >-
    events(object, '30m').filter(e, e.reason == 'NodeNotReady' && repeats(e) >= 5
    && age(e.firstTimestamp) < repeats(e) * 3600)
when:
  - ready(object)
  - size(firing) > 0 || size(lapses) > 0
group: "'flapping'"
cite: ["firing[0]", "lapses[0]", "errors(object, '30m').take(2)", "condition(object, 'Ready')"]

summary: "{{ brief(siblings) }} {{ size(siblings) == 1 ? 'is' : 'are' }} ready now, but only between repeated lapses."
explanation: >-
  A node turns not ready when its kubelet misses heartbeats for most of a minute. Short lapses come from a starved
  kubelet, a paused VM, packet loss or an address conflict on the way to the API, or repeated reboots. Each one takes the
  node's pods out of their Services.
remedy: Read the kubelet's journal around one of the lapses, and compare it with the node's load and boot times.
commands:
  - run: oc adm node-logs {{ name(object) }} -u kubelet --since=-1h
    note: Read the last hour of the kubelet's journal
verify:
  run: oc get events -n default --field-selector reason=NodeNotReady
  expect: No new event names the node.
  within: 1h
references:
  - {title: Runbook for KubeNodeNotReady, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeNodeNotReady.md"}

tests:
  base:
    objects:
      Node worker-0: {status: {conditions: [{type: Ready, status: "True"}]}}
      Event default/e:
        {reason: NodeNotReady, message: "Node worker-0 status is now: NodeNotReady", count: 8, firstTimestamp: now-2h, lastTimestamp: now-9m, involvedObject: {kind: Node, name: worker-0}}
  fires:
    - name: eight lapses in two hours
  silent:
    - name: eight reboots in a month
      objects:
        Event default/e: {firstTimestamp: now-30d}
    - name: the node is down now, which is another fault
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: Unknown}]}}
