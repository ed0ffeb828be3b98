id: monitoring.resource-rejected
title: The Prometheus operator ignores an invalid monitor or rule
severity: warning
confidence: proven
is: configuration

for: cluster
each: hits(skipped).filter(l, !l.previous)
logs:
  skipped:
    pattern: 'msg="skipping (?<what>servicemonitor|podmonitor|probe|prometheusrule|alertmanagerconfig|object)".* (servicemonitor|podmonitor|probe|prometheusrule|alertmanagerconfig|object)=(?<path>[\w./-]+)'
    namespace: 'openshift-*monitoring'
    container: prometheus-operator
let:
  firing: ifCollected(alerts('PrometheusOperatorRejectedResources'))
  # Rules are logged with their namespace apart.
  home: "item.path.contains('/') ? split(item.path, '/')[0] : capture(item, r'prometheusrule=\\S+ namespace=([\\w-]+)')"
  called: split(item.path, '/')[-1]
  kind: "item.what == 'object' ? lower(first(capture(item, r' kind=(\\w+)'), 'servicemonitor')) : item.what"
  resource: >-
    kind == 'podmonitor' ? ref('PodMonitor.monitoring.coreos.com', home, called)
    : kind == 'probe' ? ref('Probe.monitoring.coreos.com', home, called)
    : kind == 'prometheusrule' ? ref('PrometheusRule.monitoring.coreos.com', home, called)
    : kind == 'alertmanagerconfig' ? ref('AlertmanagerConfig.monitoring.coreos.com', home, called)
    : ref('ServiceMonitor.monitoring.coreos.com', home, called)
when:
  - within(item, '30m') || size(firing) > 0 && within(item, '1d')
group: "'rejected'"
subjects: [resource]
cite: [item, firing.take(1)]

summary: "{{ resource }} is rejected as invalid, so what it describes is not monitored."
explanation: >-
  The operator leaves out a resource that would break Prometheus's configuration. Common reasons are a token or CA given as
  a file, which monitoring of user projects forbids, a missing Secret, a timeout longer than the interval, and a rule that
  does not parse.
remedy: Correct what the log line names. If an operator made the resource, update that operator or report it to its vendor.
commands:
  - run: oc edit {{ cli(resource) }}
    note: Correct the resource
verify:
  expect: The alert PrometheusOperatorRejectedResources is no longer listed under Observe > Alerting in the web console.
  within: 15m
references:
  - {title: PrometheusOperatorRejectedResources keeps firing, url: "https://access.redhat.com/solutions/6992399"}

tests:
  base:
    objects:
      Pod openshift-user-workload-monitoring/prometheus-operator-1: {}
  fires:
    - name: a token file
      logs:
        openshift-user-workload-monitoring/prometheus-operator-1/prometheus-operator: >-
          level=warn msg="skipping servicemonitor" error="it accesses file system via bearer token file" servicemonitor=shop/api namespace=openshift-user-workload-monitoring
      subject: ServiceMonitor shop/api
    - name: a rule
      logs:
        openshift-user-workload-monitoring/prometheus-operator-1/prometheus-operator: >-
          level=warn msg="skipping prometheusrule" error="Invalid rule" prometheusrule=latency namespace=shop
      subject: PrometheusRule shop/latency
  silent:
    - name: corrected since
      logs:
        openshift-user-workload-monitoring/prometheus-operator-1/prometheus-operator: >-
          now-5h level=warn msg="skipping servicemonitor" error="it accesses file system via bearer token file" servicemonitor=shop/api
