id: mco.node-retrying
title: A node's daemon has been failing at one step of its update
severity: warning
confidence: possible
tags: [generic]
is: node-config

for: Node
let:
  daemon: mcoDaemon(object)
  # Watches break whenever an API server restarts.
  lines: errors(daemon, '10m').filter(l, count(l, '1h') >= 5 && count(l, '1h') > count(l, '30m') && !contains(l, ['reflector.go', 'streamwatcher.go']))
when:
  - mcoState(object) == 'Working' && ready(object)
  - size(lines) > 0
group: template(lines[0])
affects: [poolOf(object), "ref('ClusterOperator', 'machine-config')"]
cite: [lines.take(2), "mcoState(object)"]

summary: The daemon on {{ brief(siblings) }} says that it is working, but has logged the same error for over half an hour.
explanation: >-
  The daemon retries some steps, such as a drain or an image pull, for a long time before it marks the node Degraded. Until then the pool
  says Updating, and only the daemon's log shows that nothing moves.
remedy: Remove the cause of the error. The daemon then goes on by itself.
commands:
  - run: oc logs {{ cli(daemon[0]) }} -c machine-config-daemon --tail 100
    note: Read the daemon's log
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
references:
  - {title: How a node's OS is updated, url: "https://github.com/openshift/machine-config-operator/blob/master/docs/OSUpgrades.md"}

tests:
  base:
    objects:
      Node worker-0:
        metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}
        status: {conditions: [{type: Ready, status: "True"}]}
      Pod openshift-machine-config-operator/machine-config-daemon-x:
        spec: {nodeName: worker-0}
  fires:
    - name: the same error for most of an hour
      logs:
        openshift-machine-config-operator/machine-config-daemon-x/machine-config-daemon: |
          now-50m 5x E0601 11:10:00.000000 1 run.go:18] podman pull failed: connection reset by peer
          now-2m 5x E0601 11:58:00.000000 1 run.go:18] podman pull failed: connection reset by peer
      says: [connection reset by peer]
  silent:
    - name: a few minutes of retries
      logs:
        openshift-machine-config-operator/machine-config-daemon-x/machine-config-daemon: |
          now-2m 20x E0601 11:58:00.000000 1 run.go:18] podman pull failed: connection reset by peer
    - name: the last attempt went through
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/state: Done}}}
      logs:
        openshift-machine-config-operator/machine-config-daemon-x/machine-config-daemon: |
          now-50m 5x E0601 11:10:00.000000 1 run.go:18] podman pull failed
          now-2m 5x E0601 11:58:00.000000 1 run.go:18] podman pull failed
