id: monitoring.stack-not-rolled-out
title: The monitoring operator waits for a component that does not roll out
severity: error
confidence: possible
is: operator-degraded

for: ClusterOperator
let:
  failure: >-
    failing(object).find(c, c.matches(r'waiting for (\w+Rollout of|Prometheus|Alertmanager|Thanos Ruler)|shard \d+: pod prometheus-'))
  rolled: captureAll(failure, r'waiting for (?<kind>Deployment|DaemonSet)Rollout of (?:(?<home>[\w-]+)/)?(?<name>[\w-]+)')
  operated: captureAll(failure, r'waiting for (?<kind>Prometheus|Alertmanager|Thanos Ruler) (?<home>[\w-]+)/(?<name>[\w-]+)')
  # From 4.12 the operator passes on Prometheus's own condition, which names the pods.
  shards: "captureAll(failure, r'shard \\d+: pod (prometheus-(?:k8s|user-workload))-\\d')"
  components: >-
    distinct(rolled.map(w, w.kind == 'DaemonSet' ? ref('DaemonSet', first(w.home, 'openshift-monitoring'), w.name)
    : ref('Deployment', first(w.home, 'openshift-monitoring'), w.name))
    + operated.map(w, ref('StatefulSet', w.home, replace(lower(w.kind), ' ', '-') + '-' + w.name))
    + shards.map(n, ref('StatefulSet', n == 'prometheus-k8s' ? 'openshift-monitoring' : 'openshift-user-workload-monitoring', n)))
when:
  - size(components) > 0
adjust:
  - {when: "within(failure, '15m') && (installing() || updating())", severity: info}
subjects: [object, components]
# The controller manager's operator asks Thanos whether garbage collection works.
echoes: ['GarbageCollectorDegraded: .*(thanos-querier|error fetching rules|error querying alerts)']
cite: [failure]
since: failure

summary: The monitoring operator is waiting for {{ brief(components) }} to roll out. Metrics and alerts may be missing, and a cluster update cannot finish.
explanation: >-
  The operator only reports which workload it waited for. The cause is in that workload's pods: for node-exporter usually a
  node that is down, for Prometheus and Alertmanager their volumes, and for any of them a node selector or a resource
  request in the monitoring ConfigMap that no node meets.
remedy: Find the pod that is not ready, and act on its events and log.
commands:
  - run: oc get pods,pvc -n {{ ns(components[0]) }} -o wide
    note: List the stack's pods and claims
verify:
  run: oc get clusteroperator monitoring
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - title: Troubleshooting monitoring
    url: https://docs.redhat.com/en/documentation/monitoring_stack_for_red_hat_openshift/latest/html/troubleshooting_monitoring_issues/index

tests:
  fires:
    - name: two components
      objects:
        ClusterOperator monitoring:
          status:
            conditions:
              - {type: Degraded, status: "True", reason: MultipleTasksFailed, message: "waiting for Prometheus openshift-monitoring/k8s: context deadline exceeded,
                  waiting for DaemonSetRollout of openshift-monitoring/node-exporter: context deadline exceeded"}
      says: [node-exporter and prometheus-k8s]
    - name: Prometheus's own condition
      objects:
        ClusterOperator monitoring:
          status:
            conditions:
              - {type: Degraded, status: "True", reason: UpdatingPrometheusFailed, message: "UpdatingPrometheus: Prometheus \"openshift-monitoring/k8s\":
                  SomePodsNotReady: shard 0: pod prometheus-k8s-1: containers with unready status: [prometheus]"}
      says: [waiting for prometheus-k8s]
    - name: Thanos Ruler
      objects:
        ClusterOperator monitoring:
          status:
            conditions:
              - {type: Degraded, status: "True", message: "waiting for Thanos Ruler openshift-user-workload-monitoring/user-workload: context deadline exceeded"}
      says: [thanos-ruler-user-workload]
    - name: a few minutes into an update
      objects:
        ClusterOperator monitoring:
          status:
            conditions:
              - type: Degraded
                status: "True"
                reason: MultipleTasksFailed
                message: >-
                  waiting for Prometheus openshift-monitoring/k8s: context deadline exceeded, waiting for DaemonSetRollout of
                  openshift-monitoring/node-exporter: context deadline exceeded
                lastTransitionTime: now-5m
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
  silent:
    - name: its configuration is at fault
      objects:
        ClusterOperator monitoring: {status: {conditions: [{type: Degraded, status: "True", reason: InvalidConfiguration, message: unknown field}]}}
