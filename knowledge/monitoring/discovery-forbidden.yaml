id: monitoring.discovery-forbidden
title: Prometheus may not look for targets in a namespace that it is told to monitor
severity: warning
confidence: proven
is: configuration

for: cluster
logs:
  forbidden:
    pattern: 'openshift-monitoring:prometheus-k8s\\*" cannot list resource .* in the namespace \\*"(?<home>[\w-]+)'
    namespace: openshift-monitoring
    container: prometheus
let:
  lines: hits(forbidden).filter(l, within(l, '10m') && olderThan(l.first, '15m'))
  homes: distinct(lines.map(l, l.home))
when:
  - size(lines) > 0
subjects: ["homes.map(n, ref('Namespace', n))"]
cite: [lines.take(2), "alerts('PrometheusKubernetesListWatchFailures').take(1)"]

summary: The platform's Prometheus may not list targets in {{ brief(homes) }}, so nothing there is scraped.
explanation: >-
  The label openshift.io/cluster-monitoring=true hands a namespace's monitors to the platform's Prometheus, which then needs
  a Role there. The label is meant for Red Hat's components, and takes the namespace away from the monitoring of user projects.
remedy: On an application's namespace, remove the label. For a Red Hat operator, restore its Role and RoleBinding for prometheus-k8s.
commands:
  - run: oc label namespace {{ homes[0] }} openshift.io/cluster-monitoring-
    note: Remove the label, unless this is the namespace of a Red Hat operator
warning: Without the label, the platform's Prometheus stops scraping that namespace and evaluating its rules.
verify:
  expect: Prometheus no longer logs `cannot list resource`.
  within: 5m
references:
  - title: PrometheusKubernetesListWatchFailures
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusKubernetesListWatchFailures.md

tests:
  fires:
    - name: a labelled application
      logs:
        openshift-monitoring/prometheus-k8s-0/prometheus: |
          now-1h User \"system:serviceaccount:openshift-monitoring:prometheus-k8s\" cannot list resource \"pods\" in API group \"\" in the namespace \"shop\"
          now-1m User \"system:serviceaccount:openshift-monitoring:prometheus-k8s\" cannot list resource \"pods\" in API group \"\" in the namespace \"shop\"
      subject: Namespace shop
  silent:
    - name: an operator is being installed
      logs:
        openshift-monitoring/prometheus-k8s-0/prometheus: |
          now-1m User \"system:serviceaccount:openshift-monitoring:prometheus-k8s\" cannot list resource \"pods\" in API group \"\" in the namespace \"shop\"
