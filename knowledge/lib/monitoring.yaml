format: 1
expressions:
  isPlatformPrometheus(pod): >-
    ns(pod) in ['openshift-monitoring', 'openshift-user-workload-monitoring'] && name(pod).startsWith('prometheus-')
  # The platform's stack and that for user workloads log the same lines and fire the same alerts.
  monitoringNamespace(lines, firing): first(ns(lines[0].writer), ns(firing[0]), 'openshift-monitoring')
