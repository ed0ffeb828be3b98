id: monitoring.rule-fails
title: An alerting or recording rule cannot be evaluated
severity: warning
confidence: likely
is: symptom

for: cluster
logs:
  failed: {pattern: 'msg="Evaluating rule failed"', namespace: 'openshift-*monitoring'}
let:
  broken: ifCollected(list('AlertRule')).filter(r, r.health == 'err')
  lines: ifCollected(hits(failed)).filter(l, within(l, '10m'))
  firing: ifCollected(alerts(['PrometheusRuleFailures', 'ThanosRuleHighRuleEvaluationFailures']))
  signs: broken.map(r, r.lastError) + lines
when:
  - size(signs) > 0
  # Two series for one pod or node are normal for a few minutes after it is replaced.
  - size(firing) > 0 || lines.exists(l, count([l], '30m') >= 40)
subjects: ["first(workload(lines[0].writer), ref('StatefulSet', 'openshift-monitoring', 'prometheus-k8s'))"]
cite: [signs, firing.take(1)]

summary: >-
  Prometheus cannot evaluate {{ size(broken) > 0 ? brief(distinct(broken.map(r, name(r)))) : 'some rules' }}, so the alerts that rest on them cannot fire.
  {{ signs.contains(['duplicate series', 'many-to-many']) ? 'A series that should be unique exists twice.' : '' }}
explanation: >-
  A join fails when one side has two series for the same labels. That happens when a second Prometheus operator, exporter or
  ServiceMonitor has the same target scraped again. Other rules time out, or load too many samples.
remedy: The error shows both series. Remove the monitor or Service behind the unexpected one, or correct the rule.
verify:
  expect: The alert PrometheusRuleFailures is no longer listed under Observe > Alerting in the web console.
  within: 15m
references:
  - {title: PrometheusRuleFailures, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusRuleFailures.md"}

tests:
  base:
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus: >-
        now-1m 3x msg="Evaluating rule failed" err="found duplicate series for the match group"
    alerts: [{alertname: PrometheusRuleFailures, severity: warning}]
  fires:
    - name: it lasts
      says: [exists twice]
  silent:
    - name: for a moment
      alerts: []
    - name: the alert alone, with no error to show
      logs:
        openshift-monitoring/prometheus-k8s-0/prometheus: >-
          now-1m 3x msg="Rules loaded" err="found duplicate series for the match group"
