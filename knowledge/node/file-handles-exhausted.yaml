id: node.file-handles-exhausted
title: A node has run out of file descriptors or inotify watches
severity: error
confidence: likely
is: node-strained
causes: [pod-crashing]

for: Node
logs:
  kubelet: {pattern: 'too many open files|inotify_add_watch .*no space left on device', unit: kubelet}
  crio: {pattern: 'too many open files', unit: crio}
let:
  lines: ifCollected(hits(kubelet, object) + hits(crio, object)).filter(l, count(l, '15m') >= 5 && !l.contains('Probe failed'))
  firing: ifCollected(alerts('NodeFileDescriptorLimit')).filter(a, a.labels.instance == name(object))
  # Unlike descriptors, inotify's limits are shared by all the containers of one user on the node.
  victims: >-
    ifCollected(pods(object)).filter(p, !ready(p) && !finished(p) && containers(p).exists(c, c.restartCount > 0)).map(p, first(lastWords(p), lastLine(p), null))
    .filter(l, l.matches(r'(?i)(inotify|fsnotify|watcher).*(too many open files|no space left|limit reached|has been reached)|limit for number of file watchers'))
when:
  - size(lines) > 0 || size(firing) > 0 || size(victims) > 0
adjust:
  - {when: "size(lines) == 0 && size(victims) > 0 && !victims.exists(l, isManaged(l.writer))", severity: warning}
  - {when: size(lines + victims) == 0, severity: warning, confidence: possible}
subjects: [object, "victims.take(3).map(l, l.writer)"]
affects: ["victims.map(l, l.writer)"]
cite: [lines, victims, "firing[0]"]

summary: >-
  {{ name(object) }} {{ size(victims) > 0 ? 'has run out of inotify instances or watches, which crashes ' + plural(victims, 'pod')
  : 'is at or near its limit of open files or inotify watches, past which no container can start' }}.
explanation: >-
  Descriptors are limited for the whole node, and inotify instances and watches for each user. One pod that leaks them, or
  watches a large tree as root, leaves none for the kubelet and CRI-O.
remedy: Find the process that holds the most and restart its pod. Raise the fs.inotify limits with a Tuned profile if the use is real.
commands:
  - run: >-
      oc debug node/{{ name(object) }} -- chroot /host sh -c 'find /proc/[0-9]*/fd -lname anon_inode:inotify | cut -d/ -f3 | uniq
      -c | sort -rn | head'
    note: Count inotify instances by process
  - run: >-
      oc debug node/{{ name(object) }} -- chroot /host sh -c 'find /proc/[0-9]*/fd -type l | cut -d/ -f3 | uniq -c | sort -rn |
      head'
    note: Count open files by process
  - run: oc debug node/{{ name(object) }} -- chroot /host sysctl fs.inotify
    note: Read the inotify limits
verify:
  expect: The pods on {{ name(object) }} start, and nothing there logs `too many open files`.
  within: 10m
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
    - name: only a container's last words show it
      objects:
        Pod logs/shipper:
          spec: {nodeName: worker-0}
          status: {phase: Running, conditions: [{type: Ready, status: "False"}], containerStatuses: [{name: shipper, restartCount: 9}]}
      logs:
        logs/shipper/shipper/previous: 'level=error error="failed to create fsnotify watcher: too many open files"'
      says: [crashes 1 pod]
      severity: warning
    - name: the error names only a watcher
      objects:
        Pod logs/shipper:
          spec: {nodeName: worker-0}
          status: {phase: Running, conditions: [{type: Ready, status: "False"}], containerStatuses: [{name: shipper, restartCount: 9}]}
      logs:
        logs/shipper/shipper/previous: "panic: failed to new ca-cert watcher: too many open files"
      says: [crashes 1 pod]
      severity: warning
    - name: CRI-O has run out
      journals:
        worker-0/crio: "9x inotify_init: too many open files"
    - name: only the alert, with nothing failing yet
      journals:
        worker-0/kubelet: started
      alerts: [{alertname: NodeFileDescriptorLimit, severity: critical, instance: worker-0}]
      severity: warning
      confidence: possible
  silent:
    - name: an application's own limit, quoted by its probe
      journals: {worker-0/kubelet: '9x "Probe failed" output="accept: too many open files"'}
