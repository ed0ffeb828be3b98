id: node.file-handles-exhausted
title: A node has run out of file descriptors or inotify watches
severity: error
confidence: likely
is: node-strained

for: Node
logs:
  kubelet: {pattern: 'too many open files|inotify_add_watch .*no space left on device', unit: kubelet}
  crio: {pattern: 'too many open files', unit: crio}
let:
  lines: first(hits(kubelet, object) + hits(crio, object), []).filter(l, count(l, '15m') >= 5 && !l.contains('Probe failed'))
  firing: first(alerts('NodeFileDescriptorLimit'), []).filter(a, a.labels.instance == name(object))
when:
  - size(lines) > 0 || size(firing) > 0
adjust:
  - {when: size(lines) == 0, severity: warning, confidence: possible}
cite: [lines, "firing[0]"]

summary: "{{ name(object) }} is at or near its limit of open files or inotify watches, past which no container can start."
explanation: >-
  Descriptors are limited for the whole node, and inotify instances and watches for each user. One pod that leaks them, or
  watches a large tree as root, leaves none for the kubelet and CRI-O.
remedy: Find the process that holds the most and restart its pod. Raise the fs.inotify limits with a Tuned profile if the use is real.
commands:
  - oc debug node/{{ name(object) }} -- chroot /host sh -c 'find /proc/[0-9]*/fd -type l | cut -d/ -f3 | uniq -c | sort -rn | head'
references:
  - {title: Runbook for NodeFileDescriptorLimit, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFileDescriptorLimit.md"}

tests:
  base:
    objects:
      Node worker-0: {}
  fires:
    - name: no inotify instance left
      journals: {worker-0/kubelet: "9x inotify_init: too many open files"}
      says: [inotify_init]
  silent:
    - name: an application's own limit, quoted by its probe
      journals: {worker-0/kubelet: '9x "Probe failed" output="accept: too many open files"'}
