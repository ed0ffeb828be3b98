id: node.pids-exhausted
title: A node is running out of process ids
severity: error
confidence: proven
is: node-strained

for: Node
let:
  pressure: condition(object, 'PIDPressure')
when:
  - pressure.status == 'True'
group: "'pids'"
echoes: ['node\.kubernetes\.io/pid-pressure|had condition: \[PIDPressure|low on resource: pids', 'fork/exec .*resource temporarily unavailable']
cite: [pressure, "warnings(object, '30m').filter(e, e.reason == 'EvictionThresholdMet')"]
since: pressure

summary: Almost no process ids are left on {{ brief(siblings) }}, so new processes and threads fail to start.
explanation: >-
  Every thread, and every exited process that nobody has reaped, holds an id. A thread leak, or exec probes in a container
  whose first process reaps no children, uses them up if `podPidsLimit` is high or unlimited.
remedy: Find the process with the most threads or defunct children and restart its pod. Lower `podPidsLimit` to contain it.
commands:
  - run: oc debug node/{{ name(object) }} -- chroot /host sh -c 'ps -eLo ppid,comm | sort | uniq -c | sort -rn | head'
    note: Count threads by parent process
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions[?(@.type=="PIDPressure")].status}'
  expect: It prints False.
  within: 10m
references:
  - {title: Checking and changing a pod's limit on process ids, url: "https://access.redhat.com/solutions/5366631"}
  - {title: Node conditions, url: "https://kubernetes.io/docs/reference/node/node-status/#condition"}

tests:
  fires:
    - name: under pressure
      objects:
        Node worker-0: {status: {conditions: [{type: PIDPressure, status: "True", message: kubelet has insufficient PID available}]}}
      says: [insufficient PID]
  silent:
    - name: unknown because the node is down
      objects:
        Node worker-0: {status: {conditions: [{type: PIDPressure, status: Unknown}]}}
