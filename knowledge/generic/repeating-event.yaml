id: generic.repeating-event
title: A warning event keeps repeating
severity: warning
confidence: possible
is: symptom

for: cluster
each: recentWarnings('15m')
let:
  source: about(item)
  isUnwell: "source.kind == 'Pod' || replicas(source) != null ? !ready(source) && !finished(source) : source != null"
  began: first(item.firstTimestamp, item.eventTime)
  # A silence of several times its usual period means that the fault has ended.
  hasStopped: age(item) > 300 && age(item) * repeats(item) > 3 * (age(began) - age(item))
when:
  - repeats(item) >= 5
  # The rules for pods, claims and workloads quote these themselves.
  - "!(item.reason in ['BackOff', 'Failed', 'FailedScheduling', 'FailedMount', 'FailedAttachVolume', 'FailedCreate', 'FailedCreatePodSandBox', 'Unhealthy', 'ProbeError', 'NetworkNotReady', 'ProvisioningFailed'])"
  # Any cluster whose nodes have no zone label reports this.
  - item.reason != 'TopologyAwareHintsDisabled'
  - "!within(began, '10m') && !hasStopped"
  - isUnwell && !(source.kind == 'ClusterOperator' && ready(source) && !within(item, '5m'))
group: "[item.reason, ns(source), template(item)]"
subjects: [workload(source), source]
cite: [item]

summary: "{{ source }} has had the event {{ item.reason }} {{ repeats(item) }} times: {{ item }}"
explanation: >-
  Most warning events date from a start or a rollout and mean nothing. This one has repeated for over ten minutes, is
  still repeating, and concerns an object that exists and has not recovered.
remedy: Act on the event's message.
commands:
  - run: oc describe {{ cli(source) }}
    note: Read its events
verify:
  run: oc describe {{ cli(source) }}
  expect: The count of the event {{ item.reason }} no longer rises.
  within: 15m

tests:
  base:
    objects:
      Service shop/web: {}
      Event shop/balancer:
        involvedObject: {kind: Service, name: web}
        type: Warning
        reason: SyncLoadBalancerFailed
        message: no subnet is tagged
        count: 40
        firstTimestamp: now-2h
        lastTimestamp: now-2m
  fires:
    - {name: still repeating, says: [no subnet is tagged, 40 times]}
  silent:
    - name: it stopped
      objects:
        Event shop/balancer: {lastTimestamp: now-1h}
    - name: its object is gone
      objects: {Service shop/web: null}
    - name: it came twice a minute, and then fell silent
      objects:
        Event shop/balancer: {firstTimestamp: now-28m, lastTimestamp: now-8m}
    - name: nodes without a zone
      objects:
        Event shop/balancer: {reason: TopologyAwareHintsDisabled}
    - name: it came only twice
      objects:
        Event shop/balancer: {count: 2}
    - name: an event that has a rule of its own
      objects:
        Event shop/balancer: {reason: FailedMount}
