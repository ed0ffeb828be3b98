id: monitoring.target-down
title: Prometheus cannot scrape a target
severity: warning
confidence: likely
is: symptom

for: ScrapeTarget
let:
  firing: alerts('TargetDown').filter(a, a.labels.job == object.labels.job && ns(a) == ns(object))
  problem: object.lastError
  reason: >-
    problem.contains(['x509: ', 'tls: ']) ? 'its certificate is not accepted'
    : problem.contains(['401 ', '403 ']) ? "it refuses Prometheus's token"
    : problem.contains('limit exceeded') ? 'it exposes more than the configured limit'
    : problem.contains('connection refused') ? 'nothing listens on its port'
    : problem.contains(['deadline exceeded', 'timeout', 'no route']) ? 'it does not answer in time' : 'its answer is an error'
when:
  - size(firing) > 0
group: "[ns(object), object.labels.job]"
subjects: [workload(about(object)), about(object), "ref('Service', ns(object), object.labels.service)", "about(object) == null ? ref('Namespace', ns(object)) : null"]
cite: [problem, firing.take(1), object.scrapeUrl]
since: firing[0]

summary: The job {{ object.labels.job }} in {{ ns(object) }} is not scraped, because {{ reason }}.
explanation: >-
  Alerts that rest on a target's metrics are silent while it is down. If its pod is well, a timeout means a NetworkPolicy or a
  firewall between the nodes, a refusal a wrong port in the monitor, and a certificate error a pod that has not read its renewed certificate.
remedy: Check the pod and its node first, then the monitor's port, scheme and credentials.
verify:
  expect: The alert TargetDown is no longer listed under Observe > Alerting in the web console.
  within: 15m
references:
  - {title: TargetDown, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/TargetDown.md"}
  - {title: Forcing the renewal of a certificate, url: "https://access.redhat.com/solutions/5899121", when: "problem.contains('x509: ')"}

tests:
  base:
    files:
      monitoring/prometheus/prometheus-k8s-0/active-targets.json: >-
        {"data": {"activeTargets": [{"health": "down", "labels": {"job": "api", "namespace": "shop", "service": "api"}, "lastError": "context deadline exceeded"}]}}
  fires:
    - name: a timeout
      alerts: [{alertname: TargetDown, severity: warning, job: api, namespace: shop}]
      says: [does not answer in time]
  silent:
    - name: one scrape, while its pod restarts
      alerts: [{alertname: Watchdog, severity: none}]
