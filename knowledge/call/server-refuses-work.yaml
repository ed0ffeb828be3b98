id: call.server-refuses-work
title: A server answers but cannot do its work, and its clients fail
severity: error
confidence: likely
tags: [generic]
is: pod-unready

for: cluster
each: networkProblems('impaired')
let:
  own: failedCalls(item.peer).find(c, c.isOwnTrouble && c.isOngoing)
  volume: volumeAt(item.peer, own.path)
  claims: item.peer.spec.volumes.filter(v, v.persistentVolumeClaim != null).map(v, ref('PersistentVolumeClaim', ns(item.peer), v.persistentVolumeClaim.claimName))
subjects: [item.culprit, item.peer, "own.kind in ['out-of-memory', 'exhausted'] ? null : claims.take(2)", item.service]
affects: [victimsOf(item)]
cite: [own.line, failingLines(item), volume, pointingSetting(item)]

summary: >-
  {{ item.culprit }} is ready, but its log reports "{{ own.words }}"{{ volume == null ? '' : ' in its volume ' + volume.name }}.
  {{ whoIsAffected(item) }}
explanation: >-
  A database or broker that runs out of disk or memory, or may not write its files, usually keeps running and passes its probes.
  It refuses or blocks writes, so its clients are the ones that crash or go unready.
remedy: >-
  {{ own.kind == 'permission' ? "Give the server's user the access that it lacks. For a volume, set fsGroup or correct the files' owner."
  : own.kind in ['full', 'alarm'] ? 'Free or add the space that the server is short of.' : 'Correct what the server complains of.' }}
  Its clients need no change.
commands:
  - run: oc logs {{ cli(item.peer) }} -c {{ own.line.container }} --tail=100
    note: Read the server's own account
verify:
  run: oc logs {{ cli(item.callers[0]) }} --all-containers --since=2m
  expect: The log shows no failed call.
  within: 5m

tests:
  base:
    objects:
      Service shop/queue: {spec: {selector: {app: queue}, ports: [{port: 5672}]}}
      Pod shop/queue-0:
        metadata: {labels: {app: queue}}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      Pod shop/web:
        spec: {containers: [{name: web, env: [{name: BROKER, value: "amqp://queue:5672"}]}]}
        status: {phase: Running, containerStatuses: [{name: web, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/queue-0/queue: "9x cannot write /data/journal: No space left on device"
      shop/web/web/previous: "FATAL the AMQP publish was not confirmed"
  fires:
    - {name: its disk is full, subject: Pod shop/queue-0, says: [No space left on device], explains: [Pod shop/web]}
    - name: an alarm that was logged once, and is still set
      logs:
        shop/queue-0/queue: "now-1h [warning] memory resource limit alarm set on node a"
      says: [alarm set]
  silent:
    - name: the alarm has cleared
      logs:
        shop/queue-0/queue: |
          now-1h [warning] memory resource limit alarm set on node a
          now-50m [warning] memory resource limit alarm cleared on node a
    - name: the client crashes for a reason of its own
      logs:
        shop/web/web/previous: "KeyError: 'THEME'"
      instead: [call.keeps-failing]
