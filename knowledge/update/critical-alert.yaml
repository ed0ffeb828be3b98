id: update.critical-alert
title: A critical alert of the platform is firing
severity: warning
confidence: possible
is: advice
verdict: wait

for: cluster
let:
  firing: >-
    alerts().filter(a, a.labels.severity == 'critical' && !startsWith(name(a), ['ClusterOperator', 'PodDisruptionBudget'])
    && (a.labels['namespace'] == null || isManaged(ref('Pod', a.labels['namespace'], '-'))))
when:
  - size(firing) > 0
cite: [firing]

summary: "{{ size(distinct(firing.map(a, name(a)))) > 1 ? 'Critical alerts are' : 'A critical alert is' }} firing: {{ brief(firing.map(a, name(a))) }}."
explanation: An update restarts every component and reboots every node, which a cluster that is already at a limit may not survive.
remedy: Clear the cause first, or make sure that it has no bearing on the update.
references:
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    update_to: 4.14.25
    objects: {Node master-0: {}}
  fires:
    - name: etcd is nearly full
      alerts: [{alertname: etcdDatabaseQuotaLowSpace, severity: critical, namespace: openshift-etcd}]
      verdict: wait
      says: [etcdDatabaseQuotaLowSpace]
  silent:
    - name: an application's
      alerts: [{alertname: CartEmpty, severity: critical, namespace: shop}]
