id: call.keeps-failing
title: A ready pod repeats one failure up to the end of its log
severity: warning
confidence: possible
tags: [generic]
is: pod-unready

for: cluster
each: networkProblems('unexplained')
let:
  call: item.calls[0]
  volume: volumeAt(call.pod, call.path)
subjects: [item.culprit, call.pod, call.target]
affects: [item.further]
cite: [failingLines(item), volume, pointingSetting(item)]

summary: >-
  {{ item.culprit }} is ready, but its log repeats {{ call.kind == 'other' ? 'one error' : '"' + failureWords(item) + '"' }}{{ first(call.address, call.path) == null ? '' : ' for ' + first(call.address, call.path) }}
  up to its end.
  {{ volume != null ? 'That path is in its volume ' + volume.name + '.' : '' }}
  {{ item.service != null ? string(item.service) + ' was not collected.' : '' }}
  {{ size(item.further) > 0 ? 'Calls to it from ' + brief(item.further) + ' fail.' : '' }}
explanation: >-
  Readiness shows only what the probe tests, and a pod with no probe is always ready. The bundle does not show why this fails,
  nor whether it matters to the application's users.
remedy: Read the error in its context, and correct what it names.
commands:
  - run: oc logs {{ cli(call.pod) }} -c {{ call.line.container }} --tail=100
    note: Read the end of the log
verify:
  run: oc logs {{ cli(first(item.callers[0], item.users[0])) }} --all-containers --since=2m
  expect: The log shows no failed call.
  within: 5m
collect:
  - oc adm inspect ns/{{ ns(item.service) }}

tests:
  base:
    objects:
      Pod shop/db:
        spec:
          containers: [{name: db, volumeMounts: [{name: data, mountPath: /var/lib/db}]}]
          volumes: [{name: data, persistentVolumeClaim: {claimName: db}}]
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    logs:
      shop/db/db: "30x write /var/lib/db/wal: no space left on device"
  fires:
    - {name: its volume is full, says: [no space left on device, its volume data]}
    - name: an error of its own floods the log
      logs:
        shop/db/db: '50x level=error msg="the index is damaged"'
      says: [repeats one error]
  silent:
    - name: its users' mistakes, minutes apart
      logs:
        shop/db/db: |
          now-50m 10x ERROR: duplicate key value
          now-1m 15x ERROR: duplicate key value
    - name: an error of its own now and then
      logs:
        shop/db/db: '12x level=error msg="a slow query"'
    - name: it was an hour ago
      logs:
        shop/db/db: "now-1h 30x write /var/lib/db/wal: no space left on device"
