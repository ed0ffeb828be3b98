id: monitoring.prometheus-out-of-memory
title: Prometheus runs out of memory, and again each time that it replays its log
severity: error
confidence: likely
is: pod-crashing
supersedes: [generic.oom-killed, generic.crash-loop, generic.pod-unready]

for: Pod
logs:
  replay: {pattern: 'Replaying WAL|WAL segment loaded', namespace: 'openshift-*monitoring', container: prometheus}
let:
  state: containers(object).find(c, c.name == 'prometheus')
  ended: first(state.state.terminated, state.lastState.terminated)
  limit: object.spec.containers.find(c, c.name == 'prometheus').resources.limits.memory
  config: >-
    ref('ConfigMap', ns(object), ns(object) == 'openshift-monitoring' ? 'cluster-monitoring-config' : 'user-workload-monitoring-config')
when:
  - isPlatformPrometheus(object)
  - ended.reason == 'OOMKilled' && within(ended.finishedAt, '1h')
  - "!state.ready || state.restartCount >= 3"
adjust:
  - {when: limit != null, confidence: proven}
subjects: [workload(object), object, config]
affects: ["ref('ClusterOperator', 'monitoring')"]
cite: [ended.reason, limit, "hits(replay, object).take(1)"]

summary: >-
  {{ workload(object) }} is OOMKilled {{ limit == null ? 'when its node runs out of memory' : 'at its memory limit of ' + limit }},
  and has restarted {{ plural(state.restartCount, 'time') }}.
explanation: >-
  Prometheus holds every active series in memory. At start it rebuilds them from its write-ahead log, which takes more than
  running does, so one kill easily becomes a loop. It has no limit unless the monitoring ConfigMap sets one.
remedy: >-
  Raise or remove the limit, or move it to larger nodes, and drop the series of the target that has most. If it still
  cannot start, delete /prometheus/wal.
commands:
  - run: oc edit {{ cli(config) }}
    note: Raise or remove the memory limit
warning: Deleting the write-ahead log loses up to three hours of that replica's samples.
verify:
  run: oc get {{ cli(object) }}
  expect: The pod is ready and its restarts no longer rise. Reading the write-ahead log takes most of this time.
  within: 20m
references:
  - title: Troubleshooting monitoring
    url: https://docs.redhat.com/en/documentation/monitoring_stack_for_red_hat_openshift/latest/html/troubleshooting_monitoring_issues/index

tests:
  base:
    objects:
      Pod openshift-monitoring/prometheus-k8s-0:
        spec: {containers: [{name: prometheus, resources: {limits: {memory: 2Gi}}}]}
        status: {containerStatuses: [{name: prometheus, ready: false, restartCount: 8, lastState: {terminated: {reason: OOMKilled, finishedAt: now-3m}}}]}
  fires:
    - {name: at its limit, says: [limit of 2Gi], confidence: proven}
    - name: it dies while it reads its write-ahead log
      logs:
        openshift-monitoring/prometheus-k8s-0/prometheus/previous: msg="WAL segment loaded" segment=410
      says: [WAL segment loaded]
  silent:
    - name: once, and it came back
      objects:
        Pod openshift-monitoring/prometheus-k8s-0:
          status: {containerStatuses: [{name: prometheus, ready: true, restartCount: 1, lastState: {terminated: {reason: OOMKilled, finishedAt: now-30m}}}]}
    - name: an application's own Prometheus
      objects:
        Pod openshift-monitoring/prometheus-k8s-0: null
        Pod shop/prometheus-k8s-0:
          spec: {containers: [{name: prometheus, resources: {limits: {memory: 2Gi}}}]}
          status:
            containerStatuses:
              - {name: prometheus, ready: false, restartCount: 8, lastState: {terminated: {reason: OOMKilled, finishedAt: now-3m}}}
    - name: it exits with an error of its own
      objects:
        Pod openshift-monitoring/prometheus-k8s-0:
          status:
            containerStatuses:
              - {name: prometheus, ready: false, restartCount: 8, lastState: {terminated: {reason: Error, finishedAt: now-3m}}}
