id: monitoring.duplicate-samples
title: A target exposes the same series twice
severity: warning
confidence: proven
is: symptom

for: Alert
logs:
  dropped:
    pattern: 'scrape_pool="?(?<pool>[\w./-]+).*Error on ingesting (samples with different value|out-of-order samples)|Error on ingesting (samples with different value|out-of-order samples).*scrape_pool="?(?<later>[\w./-]+)'
    namespace: 'openshift-*monitoring'
    container: prometheus
let:
  lines: hits(dropped).filter(l, within(l, '30m'))
  pool: split(first(lines[0].pool, lines[0].later), '/')
  monitor: "pool[0] == 'podMonitor' ? ref('PodMonitor.monitoring.coreos.com', pool[1], pool[2]) : ref('ServiceMonitor.monitoring.coreos.com', pool[1], pool[2])"
when:
  - name(object) in ['PrometheusDuplicateTimestamps', 'PrometheusOutOfOrderTimestamps'] && object.state == 'firing'
  - size(lines) > 0
subjects: [monitor, "workload(lines[0].writer)"]
cite: [lines.take(2), object]
since: object

summary: Prometheus drops samples that it scrapes through {{ first(monitor, 'a monitor') }}, because they collide with others of the same labels.
explanation: >-
  Two samples collide when an exporter prints a series twice, when relabelling removes the label that told them apart, or when
  two monitors scrape one target. With kube-state-metrics, the source is often an object with a repeated toleration or address.
remedy: Turn on Prometheus's debug log to see the series, then correct the exporter, the relabelling or the object behind it.
verify:
  expect: The alert {{ name(object) }} is no longer listed under Observe > Alerting in the web console.
  within: 15m
references:
  - {title: PrometheusDuplicateTimestamps, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusDuplicateTimestamps.md"}

tests:
  base:
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus: >-
        scrape_pool=serviceMonitor/shop/api/0 target=https://10.128.0.9/metrics msg="Error on ingesting samples with different
        value but same timestamp"
    alerts: [{alertname: PrometheusDuplicateTimestamps, severity: warning}]
  fires:
    - name: it lasts
      subject: ServiceMonitor shop/api
  silent:
    - name: not for long
      alerts: [{alertname: PrometheusDuplicateTimestamps, severity: warning, state: pending}]
    - name: Prometheus names no scrape that collides
      logs:
        openshift-monitoring/prometheus-k8s-0/prometheus: >-
          scrape_pool=serviceMonitor/shop/api/0 target=https://10.128.0.9/metrics msg="Scrape commit done"
