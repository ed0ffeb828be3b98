id: node.kubelet-does-not-start
title: The kubelet exits as soon as it starts
severity: error
confidence: proven
is: node-down

for: Node
logs:
  fatal:
    pattern: 'failed to run Kubelet|Failed to start ContainerManager|Failed to start cAdvisor|[Ff]ailed to (load|validate) [Kk]ubelet config|[Ff]ailed to parse kubelet flag|unknown flag: --|could not restore state from checkpoint'
    unit: kubelet
let:
  state: condition(object, 'Ready')
  lines: hits(fatal, object).filter(l, within(l, '30m') || time(l) > time(state))
when:
  - ready(object) == false
  - size(lines) > 0
group: template(lines[0])
cite: ["lines[0]", state]
since: state

summary: The kubelet on {{ brief(siblings) }} exits at start with the error quoted below, so the node cannot report.
explanation: >-
  The kubelet refuses to run with a setting that it cannot parse or no longer knows, with swap turned on, and with a CPU or
  memory manager checkpoint made under another policy or CPU count. A KubeletConfig is not fully checked before it reaches
  the node.
remedy: >-
  {{ lines[0].contains('checkpoint') ? 'Delete the checkpoint file that the error names, and restart the kubelet.'
  : lines[0].contains('invalid kernel flag') ? 'Set the sysctls that the error names to the expected values, and remove the MachineConfig or Tuned profile that changes them.'
  : 'Correct the setting on the node so that it can report again, then in the KubeletConfig or MachineConfig that it came from.' }}
commands:
  - run: ssh core@{{ name(object) }} sudo journalctl -b -u kubelet -n 50
    note: Read why the kubelet exits
  - run: oc get kubeletconfigs
    note: List the KubeletConfigs that the setting may have come from
warning: "{{ lines[0].contains('checkpoint') ? 'Deleting a checkpoint loses the CPU and memory pinning of running pods, so restart them afterwards.' : '' }}"
verify:
  run: oc get {{ cli(object) }}
  expect: The node is Ready.
  within: 10m
references:
  - {title: Runbook for KubeletHealthState, url: "https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/KubeletHealthState.md"}

tests:
  base:
    objects:
      Node worker-0: {status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: now-1h}]}}
    journals:
      worker-0/kubelet: '"command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap"'
  fires:
    - name: swap is on
      says: [swap on is not supported]
    - name: a checkpoint is corrupt
      journals:
        worker-0/kubelet: "panic: could not restore state from checkpoint: unexpected end of JSON input"
      says: [Delete the checkpoint file]
    - name: a sysctl that the kubelet protects
      journals:
        worker-0/kubelet: '"Failed to start ContainerManager" err="invalid kernel flag: vm/overcommit_memory, expected value: 1, actual value: 0"'
      says: [Set the sysctls]
  silent:
    - name: it has since started
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: the kubelet logs no fatal error
      journals:
        worker-0/kubelet: '"command failed" err="failed to get node info"'
