id: node.memory-exhausted
title: A node has run out of memory
severity: error
confidence: likely
is: node-strained
supersedes: [node.system-reservation-exceeded, node.readiness-flapping]

for: Node
logs:
  killed: {pattern: 'Out of memory: Killed process', unit: dmesg}
let:
  pressure: condition(object, 'MemoryPressure')
  isDown: ready(object) == false
  isStarved: condition(object, 'Ready').status == 'Unknown' || condition(object, 'Ready').contains('PLEG')
  # A node that hangs reports nothing more, so its last events may be hours old.
  signs: >-
    ifCollected(warnings(object, isDown ? '24h' : '30m')).filter(e, (e.reason == 'SystemOOM' || e.reason == 'EvictionThresholdMet' && e.contains('memory'))
    && !(isDown && age(e) - age(condition(object, 'Ready')) > 3600))
  firing: ifCollected(alerts('SystemMemoryExceedsReservation')).filter(a, a.labels.node == name(object))
  evicted: "ifCollected(pods(object)).filter(p, p.status.reason == 'Evicted' && p.status.message.contains(['low on resource: memory', 'MemoryPressure']))"
  unlimited: >-
    ifCollected(pods(object)).filter(p, containers(p).exists(c, c.lastState.terminated.reason == 'OOMKilled'
    && p.spec.containers.find(s, s.name == c.name).resources.limits.memory == null))
when:
  - pressure.status == 'True' || isDown && size(signs) > 0 || isStarved && size(firing) > 0 || sum(signs.map(e, repeats(e))) >= 3
unless:
  # The kubelet has also raised SystemOOM for a container that only met its own limit.
  - >-
    pressure.status != 'True' && !isDown && signs.all(e, e.reason == 'SystemOOM') && size(unlimited) == 0
    && pods(object).exists(p, containers(p).exists(c, c.lastState.terminated.reason == 'OOMKilled'))
adjust:
  - {when: pressure.status == 'True', confidence: proven}
  - {when: "!isDown", severity: warning}
group: "'memory'"
affects: [evicted, unlimited]
echoes: ['node\.kubernetes\.io/memory-pressure|had condition: \[MemoryPressure|low on resource: memory']
cite:
  - "pressure.status == 'True' ? pressure : null"
  - signs.take(2)
  - evicted.map(p, p.status.message).sortBy(m, !m.contains('low on resource')).take(1)
  - "firing[0]"
  - hits(killed, object)

summary: >-
  Memory has {{ pressure.status == 'True' || size(signs) > 0 ? '' : 'probably ' }}run out on
  {{ brief(siblings) }}{{ isDown ? ', now no longer ready' : ', where pods are evicted or killed' }}.
explanation: >-
  The scheduler counts only what pods request, so pods that use much more can fill a node. The kubelet then evicts them,
  or the kernel kills a process first. With too little reserved for the system, the kubelet and CRI-O starve too and the
  node stops reporting.
remedy: >-
  Give the largest pods memory requests and limits that match their use. Reserve more for the system with
  `autoSizingReserved: true` in a KubeletConfig. A node that no longer answers must be restarted from its console.
commands:
  - run: oc adm top pods -A --sort-by=memory
    note: List the pods that use the most memory
  - run: oc describe {{ cli(object) }}
    note: Compare the node's requests and limits with its size
warning: A new KubeletConfig reboots every node of its pool.
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions[?(@.type=="MemoryPressure")].status}'
  expect: It prints False, and no new SystemOOM event appears.
  within: 10m
references:
  - {title: How much CPU and memory to reserve on nodes, url: "https://access.redhat.com/solutions/5843241"}

tests:
  base:
    objects:
      Node worker-0: {status: {conditions: [{type: Ready, status: "True"}]}}
      Event default/e:
        {type: Warning, reason: SystemOOM, message: "System OOM encountered, victim process: java, pid: 7", lastTimestamp: now-2h, involvedObject: {kind: Node, name: worker-0}}
  fires:
    - name: under pressure
      objects:
        Node worker-0: {status: {conditions: [{type: MemoryPressure, status: "True", message: kubelet has insufficient memory available}]}}
      confidence: proven
    - name: silent since the kernel began to kill
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: now-115m}]}}
      says: [System OOM, no longer ready]
    - name: the kernel names what it killed
      objects:
        Node worker-0:
          status: {conditions: [{type: MemoryPressure, status: "True", message: kubelet has insufficient memory available}]}
      journals:
        worker-0/dmesg: "Out of memory: Killed process 7 (java)"
      says: [Killed process]
    - name: the node stays ready while the kernel kills
      objects:
        Event default/e: {count: 4, lastTimestamp: now-5m}
      severity: warning
  silent:
    - name: one kill hours ago
    - name: down much later
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: now-5m}]}}
    - name: the kills are those of one container at its own limit
      objects:
        Event default/e: {count: 4, lastTimestamp: now-5m}
        Pod shop/api:
          spec: {nodeName: worker-0, containers: [{name: c, resources: {limits: {memory: 1Gi}}}]}
          status: {containerStatuses: [{name: c, lastState: {terminated: {reason: OOMKilled}}}]}
