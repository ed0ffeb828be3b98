id: node.runtime-down
title: CRI-O is not running on a node
severity: error
confidence: likely
is: node-down
supersedes: [node.pleg-stalled, node.kubelet-does-not-start]

for: Node
logs:
  socket: {pattern: 'crio\.sock: connect: (no such file or directory|connection refused)', unit: kubelet}
  fatal: {pattern: 'level=fatal msg=', unit: crio}
let:
  state: condition(object, 'Ready')
  reported: state.contains('container runtime is down')
  lines: ifCollected(hits(fatal, object) + hits(socket, object)).filter(l, within(l, '30m'))
  exit: lines.find(l, l.contains('level=fatal'))
  desired: annotation(object, 'machineconfiguration.openshift.io/desiredConfig')
  isUpdating: desired != null && desired != annotation(object, 'machineconfiguration.openshift.io/currentConfig')
when:
  - ready(object) == false
  - reported || size(lines) > 0
adjust:
  - {when: "within(state, '3m')", severity: info}
  - {when: exit != null, confidence: proven}
group: "'runtime'"
cite: [lines, state]
since: state

summary: >-
  CRI-O {{ exit != null ? 'exits with a fatal error' : 'does not answer' }} on {{ brief(siblings) }}, so no container can be started or stopped there.
  {{ isUpdating ? name(object) + ' was moving to ' + desired + '. If the fault came with that config, correct it first, or the next node fails alike.' : '' }}
explanation: >-
  CRI-O exits at start on a bad file in /etc/crio/crio.conf.d or /etc/containers, on a full or damaged /var/lib/containers,
  and when a runtime that its configuration names is missing. Containers that were running stay up without it.
remedy: Read CRI-O's journal over SSH or on the console, correct what it names, and start it and then the kubelet.
commands:
  - run: ssh core@{{ name(object) }} sudo journalctl -b -u crio -n 50
    note: Read why CRI-O exits
  - run: ssh core@{{ name(object) }} sudo systemctl restart crio kubelet
    note: Restart CRI-O and the kubelet, once the cause is corrected
verify:
  run: oc get {{ cli(object) }}
  expect: The node is Ready.
  within: 10m
references:
  - {title: Red Hat's article on CRI-O and the kubelet staying dead, url: "https://access.redhat.com/solutions/6427321"}
  - {title: The kubelet and CRI-O do not start after a reboot, url: "https://access.redhat.com/solutions/7070514"}
  - {title: CRI-O does not start again after a reboot, url: "https://github.com/cri-o/cri-o/issues/4460"}

tests:
  base:
    objects:
      Node worker-0: {status: {conditions: [{type: Ready, status: "False", lastTransitionTime: now-1h, message: container runtime is down}]}}
  fires:
    - name: with its last words
      files:
        host_service_logs/masters/crio_service.log: 'Jun 01 11:59:00.000000 worker-0 crio[1]: level=fatal msg="validating runtime config: runtime validation: invalid runtime_path"'
      says: [invalid runtime_path]
      confidence: proven
    - name: after its reboot into a new config
      objects:
        Node worker-0:
          metadata: {annotations: {machineconfiguration.openshift.io/currentConfig: rendered-a, machineconfiguration.openshift.io/desiredConfig: rendered-b}}
      says: [does not answer, was moving to rendered-b]
    - name: the node is still booting
      objects:
        Node worker-0:
          status: {conditions: [{type: Ready, status: "False", lastTransitionTime: now-1m, message: container runtime is down}]}
      files:
        host_service_logs/masters/crio_service.log: >-
          Jun 01 11:59:00.000000 worker-0 crio[1]: level=fatal msg="validating runtime config: runtime validation: invalid
          runtime_path"
      severity: info
    - name: only the kubelet's journal shows it
      objects:
        Node worker-0:
          status: {conditions: [{type: Ready, status: "False", lastTransitionTime: now-1h, message: PLEG is not healthy}]}
      files:
        host_service_logs/masters/crio_service.log: ""
      journals:
        worker-0/kubelet: "dial unix /var/run/crio/crio.sock: connect: no such file or directory"
  silent:
    - name: the runtime is up and its network is not
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: "False", message: container runtime network not ready}]}}
    - name: the node is ready again
      objects:
        Node worker-0:
          status: {conditions: [{type: Ready, status: "True", lastTransitionTime: now-1h, message: container runtime is down}]}
      files:
        host_service_logs/masters/crio_service.log: >-
          Jun 01 11:59:00.000000 worker-0 crio[1]: level=fatal msg="validating runtime config: runtime validation: invalid
          runtime_path"
