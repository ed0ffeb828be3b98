id: generic.crash-loop
title: A container keeps crashing
severity: error
confidence: possible
is: pod-crashing

for: Pod
each: containers(object).filter(c, c.restartCount > 0 && (!c.ready || c.restartCount >= 3))
let:
  ended: first(item.state.terminated, item.lastState.terminated)
  words: lastWords(object, item.name)
  backingOff: item.state.waiting.reason == 'CrashLoopBackOff'
  # Restarts add up over a long life. In a loop they are frequent, or the kubelet delays the next start.
  isOccasional: item.ready && age(object) > item.restartCount * 21600 && age(ended.finishedAt) - age(item.state.running.startedAt) < 40
  # A loop is often caught between two crashes: many restarts, the last just now, after a short run.
  betweenCrashes: >-
    item.restartCount >= 3 && within(ended.finishedAt, '15m') && ended.exitCode != 0
    && !(age(ended.startedAt) - age(ended.finishedAt) > 600) && !isOccasional
  probes: warnings(object, '30m').filter(e, e.reason == 'Unhealthy' && e.startsWith(['Liveness', 'Startup']))
  peers: "workload(object).kind == 'DaemonSet' ? ifCollected(pods(workload(object))) : []"
  isLocal: size(peers) >= 3 && size(peers.filter(p, !ready(p))) == 1 && !ready(object) && workload(object).status.updatedNumberScheduled == size(peers)
when:
  - backingOff || betweenCrashes
  - "!finished(object) && object.metadata.deletionTimestamp == null"
adjust:
  - {when: "item.restartCount < 3 && within(object, '10m')", severity: info}
  - {when: item.ready, severity: warning}
  - {when: words != null || ended.message != null, confidence: likely}
subjects: [workload(object), object]
cite:
  - first(words, lastLine(object, item.name))
  - "words != null && ended.message.contains(words.text) ? null : ended.message"
  - first(item.state.waiting.reason, item.restartCount)
  - ended.exitCode
  - probes[0]
  - errors(object, '1h').take(2)

summary: >-
  Container {{ item.name }} of {{ workload(object) }} keeps exiting{{ ended.exitCode == null ? '' : ' with code ' + ended.exitCode }}
  ({{ plural(item.restartCount, 'restart') }}{{ size(siblings) > 1 ? ', ' + size(siblings) + ' pods' : '' }}).
  {{ first(words, ended.message, null) != null ? 'Its last words are quoted below.'
  : ifCollected(lastLine(object, item.name)) != null ? 'The last line of its log is quoted below, and may not be the cause.'
  : 'The bundle holds no log of it, so the cause is unknown.' }}
  {{ isLocal ? 'Its pods on the other nodes are ready, which points at ' + object.spec.nodeName + '.' : '' }}
explanation: >-
  The container starts, exits and is restarted with a growing delay. The exit code narrows the cause: 1 or 2 is the
  program's own error, 126 or 127 a command that cannot run, 137 a kill (a failed liveness probe, or memory), 139 a
  segmentation fault, and 0 a command that simply ends.
remedy: Read the log of the run that crashed, and correct what it complains of.
commands:
  - run: oc logs {{ cli(object) }} -c {{ item.name }} --previous
    note: Read the log of the run that crashed
verify:
  run: oc get pods -n {{ ns(object) }}
  expect: The pod is ready, and its restarts no longer rise.
  within: 10m
collect:
  - run: oc adm inspect ns/{{ ns(object) }}
    when: ifCollected(lastLine(object, item.name)) == null
    note: The pod's logs were not gathered, and they say why it exits
references:
  - title: Investigating pod issues
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#investigating-pod-issues"

tests:
  base:
    objects:
      Pod openshift-dns/dns-x:
        status:
          phase: Running
          containerStatuses:
            - name: dns
              ready: false
              restartCount: 9
              state: {waiting: {reason: CrashLoopBackOff}}
              lastState: {terminated: {exitCode: 2, startedAt: now-4m, finishedAt: now-3m}}
    logs:
      openshift-dns/dns-x/dns/previous: |
        panic: assignment to entry in nil map
        goroutine 1 [running]:
        main.main()
  fires:
    - name: the panic is quoted, not the stack's tail
      says: ["panic: assignment to entry in nil map", with code 2]
      severity: error
      confidence: likely
    - name: its log was not collected
      partial: true
      objects:
        Pod openshift-dns/dns-x: {status: {containerStatuses: [{name: other, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}}
      says: [holds no log of it]
    - name: one node of a DaemonSet
      objects:
        DaemonSet openshift-dns/dns: {spec: {selector: {matchLabels: {app: dns}}}, status: {updatedNumberScheduled: 3}}
        Pod openshift-dns/dns-x:
          metadata: &member {labels: {app: dns}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: dns, controller: true}]}
          spec: {nodeName: worker-0}
        Pod openshift-dns/dns-y: &well {metadata: *member, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
        Pod openshift-dns/dns-z: *well
      says: [points at worker-0]
      confidence: likely
    - name: a new pod's second start
      objects:
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                ready: false
                restartCount: 1
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState: {terminated: {exitCode: 2, startedAt: now-4m, finishedAt: now-3m}}
          metadata: {creationTimestamp: now-5m}
      severity: info
    - name: it serves between its crashes
      objects:
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                ready: true
                restartCount: 9
                state: {running: {startedAt: now-1m}}
                lastState: {terminated: {exitCode: 2, startedAt: now-4m, finishedAt: now-3m}}
      severity: warning
  silent:
    - name: restarts from long ago
      objects:
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                ready: true
                restartCount: 9
                lastState: {terminated: {exitCode: 2, startedAt: now-3h, finishedAt: now-2h}}
    - name: a few restarts in a month, the last at a reboot
      objects:
        Pod openshift-dns/dns-x:
          status:
            containerStatuses:
              - name: dns
                ready: true
                restartCount: 16
                state: {running: {startedAt: now-100s}}
                lastState: {terminated: {exitCode: 1, startedAt: now-150s, finishedAt: now-120s}}
    - name: the pod is being deleted
      objects:
        Pod openshift-dns/dns-x: {metadata: {deletionTimestamp: now-1m}}
