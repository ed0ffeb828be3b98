id: olm.operator-out-of-memory
title: An operator outgrows the memory limit in its CSV
severity: error
confidence: proven
is: pod-crashing

for: ClusterServiceVersion
let:
  killed: >-
    ifCollected(pods(object)).flatMap(p, containers(p).map(c, {'pod': p, 'container': c, 'ended': first(c.state.terminated, c.lastState.terminated)}))
    .find(k, k.ended.reason == 'OOMKilled' && (!k.container.ready || k.container.restartCount >= 3 && within(k.ended.finishedAt, '1h')))
  limit: killed.pod.spec.containers.find(c, c.name == killed.container.name).resources.limits.memory
  subscription: subscriptionsOf(object)[0]
  patch: >-
    '{"spec":{"config":{"resources":{"limits":{"memory":"' + int(quantity(limit) * 2 / 1048576) + 'Mi"}}}}}'
when:
  - object.status.phase != 'Replacing'
  - limit != null && subscription != null
adjust:
  - {when: killed.container.ready, severity: warning}
subjects: [workload(killed.pod), killed.pod, object, subscription]
cite: [killed.ended.reason, limit, killed.container.restartCount, killed.ended.exitCode]

summary: >-
  The operator {{ name(object) }} in {{ ns(object) }} is OOMKilled at its memory limit of {{ limit }}
  (container {{ killed.container.name }}, {{ plural(killed.container.restartCount, 'restart') }}).
explanation: >-
  An operator caches every object of the kinds that it watches, so its memory grows with the cluster, while the limit in its CSV is
  fixed. An edit to the Deployment or the CSV is lost at the next upgrade; the Subscription's spec.config is not.
remedy: Raise the limit in the Subscription. The command doubles it, and a large cluster may need more.
commands:
  - run: oc patch {{ cli(subscription) }} --type merge -p {{ patch }}
    note: Double the memory limit
warning: >-
  spec.config.resources replaces the resources of every container in the operator's Deployments, and restarts them. Unless
  it also sets a request, each container then requests the whole limit.
verify:
  run: oc get pods -n {{ ns(object) }}
  expect: The operator's pod is ready, and its restarts stop.
  within: 10m
references:
  - title: Subscription, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/crds/subscription/

tests:
  base:
    objects:
      Subscription kv/kv: {status: {currentCSV: kv.v2}}
      ClusterServiceVersion kv/kv.v2: {spec: {install: {spec: {deployments: [{name: kv}]}}}}
      Deployment kv/kv: {metadata: {labels: {olm.owner: kv.v2}}}
      Pod kv/kv-x:
        metadata: {ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: kv}]}
        spec: {containers: [{name: manager, resources: {limits: {memory: 128Mi}}}]}
        status: {containerStatuses: [{name: manager, ready: false, restartCount: 9, lastState: {terminated: {reason: OOMKilled}}}]}
  fires:
    - name: killed at each start
      says: ['"memory":"256Mi"']
    - name: it runs between the kills
      objects:
        Pod kv/kv-x:
          status:
            containerStatuses:
              - {name: manager, ready: true, restartCount: 9, lastState: {terminated: {reason: OOMKilled, finishedAt: now-20m}}}
      severity: warning
  silent:
    - name: killed once, long ago
      objects:
        Pod kv/kv-x:
          status: {containerStatuses: [{name: manager, ready: true, restartCount: 1, lastState: {terminated: {reason: OOMKilled, finishedAt: now-9d}}}]}
    - name: the old version, which is being replaced
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Replacing}}
