id: node.runtime-overloaded
title: CRI-O is too slow to create containers on a node
severity: error
confidence: likely
is: node-strained

for: Node
let:
  words: "['name is reserved', 'timing out in CRI-O due to system load']"
  waiting: pods(object).filter(p, p.status.phase == 'Pending' && olderThan(p, '5m'))
  # A stage that waits for the network plugin, or relabels a volume, is that plugin's or that volume's fault.
  timeouts: >-
    (waiting.flatMap(p, containers(p).map(c, c.state.waiting.message)) + warnings(waiting, '30m'))
    .filter(m, m.contains(words) && !m.contains(['sandbox network', 'volume configuration']))
  stuck: waiting.filter(p, (containers(p).map(c, c.state.waiting.message) + warnings(p, '30m')).exists(m, m.contains(words)))
when:
  - size(timeouts) > 0
  - size(distinct(stuck.map(p, workload(p)))) >= 2
subjects: [object, stuck.take(3)]
affects: [stuck]
cite: [timeouts.take(2), "alerts(['NodeSystemSaturation', 'KubeletPodStartUpLatencyHigh']).filter(a, about(a) == object)"]

summary: CRI-O on {{ name(object) }} does not finish creating the containers of {{ plural(stuck, 'pod') }} before the kubelet gives up and asks again.
explanation: >-
  "Name is reserved" means that the earlier attempt is still running. When unrelated pods on one node all show it, the
  node is slow: its disk is saturated or throttled, its CPU is starved, or too many pods started at once.
remedy: Cordon the node, find what loads its disk or CPU, and move pods off. Restart CRI-O if it does not catch up.
commands:
  - run: oc adm node-logs {{ name(object) }} -u crio --tail=200
    note: Read what CRI-O waits for
  - run: oc adm cordon {{ name(object) }}
    note: Keep new pods away from the node
  - run: oc adm uncordon {{ name(object) }}
    note: Let pods run on it again, once CRI-O has caught up
verify:
  run: oc get pods -A --field-selector status.phase=Pending,spec.nodeName={{ name(object) }}
  expect: No pod is listed.
  within: 15m
references:
  - {title: Requests time out in CRI-O because of system load, url: "https://access.redhat.com/solutions/5812571"}
  - {title: CRI-O requests that time out under load, url: "https://github.com/cri-o/cri-o/issues/7010"}

tests:
  base:
    objects:
      Node worker-0: {}
      Pod shop/api: &stuck
        spec: {nodeName: worker-0}
        status: {phase: Pending, containerStatuses: [{name: c, state: {waiting: {message: "error reserving ctr name k8s_c for id 1: name is reserved"}}}]}
  fires:
    - name: unrelated pods
      objects:
        Pod bank/web: *stuck
      says: [2 pods]
  silent:
    - name: one pod, as with a large volume
    - name: they wait for the network, not for CRI-O
      objects:
        Pod shop/api:
          status:
            containerStatuses:
              - name: c
                state:
                  waiting: {message: "error reserving ctr name k8s_c for id 1: name is reserved at stage sandbox network creation"}
        Pod bank/web:
          spec: {nodeName: worker-0}
          status:
            phase: Pending
            containerStatuses:
              - name: c
                state:
                  waiting: {message: "error reserving ctr name k8s_c for id 1: name is reserved at stage sandbox network creation"}
