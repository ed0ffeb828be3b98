id: generic.alert
title: An alert is firing
severity: warning
confidence: possible
is: symptom

for: Alert
let:
  alert: object.labels.alertname
  role: table('alert-roles').find(row, row.alert == alert).role
  home: first(object.labels.exported_namespace, object.labels['namespace'])
when:
  - object.state == 'firing' && object.labels.severity != 'none' && alert != 'Watchdog'
  - object.labels.severity != 'critical' || role != null
adjust:
  - {when: "role == 'advice' || !(object.labels.severity in ['warning', 'critical'])", severity: info}
  # It fires for as long as the failed Job is kept.
  - {when: "alert == 'KubeJobFailed' && olderThan(first(time(condition(about(object), 'Failed')), object), '1d')", severity: info}
group: "[alert, about(object).kind == 'Node' ? null : workload(about(object)), home]"
subjects:
  - workload(about(object))
  - about(object)
  - "about(object) == null ? ref('Namespace', home) : null"
cite: [object]
since: object

summary: "Alert {{ alert }} has fired{{ age(object) > 0 ? ' for ' + ago(object) : '' }}{{ size(siblings) > 1 ? ', ' + size(siblings) + ' times over' : '' }}: {{ object }}"
explanation: >-
  An alert is a symptom that Prometheus saw over time. It stands alone only when no finding about the same object, or in
  the same platform namespace, explains it. Pending alerts are normal and are not reported.
remedy: Follow the alert's description, and its runbook if it has one.
verify:
  expect: The alert {{ alert }} is no longer listed under Observe > Alerting in the web console.
  within: 15m
references:
  - title: Troubleshooting monitoring issues
    url: https://docs.redhat.com/en/documentation/monitoring_stack_for_red_hat_openshift/latest/html/troubleshooting_monitoring_issues/index
    when: alert.startsWith(['Prometheus', 'Alertmanager', 'Thanos'])

tests:
  fires:
    - name: it links to its runbook
      alerts: [{alertname: KubeJobFailed, severity: warning, namespace: shop}]
      says: [KubeJobFailed.md]
      severity: warning
    - name: advice
      alerts: [{alertname: AlertmanagerReceiversNotConfigured, severity: warning}]
      severity: info
    - name: a Job that failed days ago
      alerts: [{alertname: KubeJobFailed, severity: warning, namespace: shop, activeAt: now-3d}]
      severity: info
  silent:
    - name: pending, or always firing
      alerts: [{alertname: KubeJobFailed, severity: warning, state: pending}, {alertname: Watchdog, severity: none}]
    - name: a critical alert, which has a rule of its own
      alerts: [{alertname: ShopCheckoutDown, severity: critical, namespace: shop}]
