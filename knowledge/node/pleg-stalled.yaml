id: node.pleg-stalled
title: The kubelet cannot list a node's containers in time
severity: error
confidence: likely
is: node-down
supersedes: [node.readiness-flapping, node.runtime-overloaded]

for: Node
logs:
  stalled: {pattern: 'PLEG is not healthy: pleg was last seen active', unit: kubelet}
let:
  state: condition(object, 'Ready')
  isDown: state.contains('pleg was last seen active')
  lines: ifCollected(hits(stalled, object)).filter(l, count(l, '15m') >= 3)
when:
  - isDown || size(lines) > 0
adjust:
  - {when: ready(object), severity: warning}
group: "'pleg'"
cite:
  - "isDown ? state : null"
  - lines
  - alerts('KubeletPlegDurationHigh').find(a, a.labels.node == name(object))
  - errors(object, '30m').take(2)

summary: >-
  PLEG is not healthy on {{ brief(siblings) }}: CRI-O has taken over three minutes to tell the kubelet the state of its
  containers, which makes a node not ready.
explanation: >-
  The pod lifecycle event generator asks the runtime about every container each second. One call that hangs is enough to
  stall it. The usual reasons are a dead NFS or Ceph mount, starved CPU or disk, and very many containers or exec probes.
remedy: >-
  Look for processes stuck in state D and for I/O pressure. Drain the node and restart CRI-O, or reboot it if a mount
  hangs. If it recurs under load, reserve more CPU and memory for the system.
commands:
  - run: oc adm node-logs {{ name(object) }} -u crio --tail=200
    note: Read what CRI-O waits for
  - run: oc get nodes
    note: Check that the other nodes are ready, and can take its pods
  - run: oc adm drain {{ name(object) }} --ignore-daemonsets --delete-emptydir-data
    when: isDown
    note: Drain the node
  - run: ssh core@{{ name(object) }} sudo systemctl restart crio
    when: isDown
    note: Restart CRI-O, or reboot the node instead if a mount hangs
  - run: oc adm uncordon {{ name(object) }}
    when: isDown
    note: Let pods run on it, once it is Ready again
warning: A drain restarts the node's pods elsewhere and discards their emptyDir data.
verify:
  run: oc get {{ cli(object) }}
  expect: The node is Ready.
  within: 10m
references:
  - {title: PLEG is not healthy, url: "https://access.redhat.com/solutions/3258011"}

tests:
  fires:
    - name: stalled now
      objects:
        Node worker-0:
          status: {conditions: [{type: Ready, status: "False", message: "PLEG is not healthy: pleg was last seen active 9m3s ago; threshold is 3m0s"}]}
      severity: error
    - name: ready again between stalls
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: "True"}]}}
      journals:
        worker-0/kubelet: "8x PLEG is not healthy: pleg was last seen active 3m5s ago; threshold is 3m0s"
      severity: warning
  silent:
    - name: the kubelet has just started
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: "False", message: "PLEG is not healthy: pleg has yet to be successful"}]}}
