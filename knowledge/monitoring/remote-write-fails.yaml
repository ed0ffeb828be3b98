id: monitoring.remote-write-fails
title: Prometheus cannot send samples to its remote storage
severity: warning
confidence: likely
is: resource-failing

for: cluster
logs:
  failed: {pattern: 'msg="(Failed to send batch, retrying|non-recoverable error)"', namespace: 'openshift-*monitoring', container: prometheus}
let:
  lines: ifCollected(hits(failed)).filter(l, within(l, '15m'))
  firing: ifCollected(alerts(['PrometheusRemoteStorageFailures', 'PrometheusRemoteWriteBehind', 'PrometheusRemoteWriteDesiredShards']))
  home: monitoringNamespace(lines, firing)
  config: >-
    ref('ConfigMap', home, home == 'openshift-monitoring' ? 'cluster-monitoring-config' : 'user-workload-monitoring-config')
when:
  - size(firing) > 0 || count(lines, '15m') >= 20
subjects: [config, "workload(lines[0].writer)"]
cite: [lines.take(2), firing]

summary: The remote write that {{ config }} sets up fails or falls behind, so the receiving system misses samples.
explanation: >-
  Prometheus retries while the receiver is away, using more memory as it does, and loses what is older than about two hours.
  Samples that the receiver refuses with a 4xx status are dropped at once.
remedy: Correct the URL, credentials, CA or proxy under remoteWrite, or raise the receiver's limits.
commands:
  - run: oc edit {{ cli(config) }}
    note: Correct the settings under remoteWrite
verify:
  expect: The receiving system shows new samples, and the PrometheusRemote alerts stop.
  within: 20m
references:
  - {title: Configuring remote write, url: "https://access.redhat.com/solutions/4931911"}
  - title: The fields of the monitoring ConfigMaps
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/monitoring/index#config-map-reference-for-the-cluster-monitoring-operator"

tests:
  fires:
    - name: refused
      logs:
        openshift-monitoring/prometheus-k8s-0/prometheus: 'now-1m 40x msg="non-recoverable error" err="server returned HTTP status 401 Unauthorized"'
      says: [401 Unauthorized]
  silent:
    - name: a retry or two
      logs:
        openshift-monitoring/prometheus-k8s-0/prometheus: 'now-1m 2x msg="Failed to send batch, retrying" err="EOF"'
