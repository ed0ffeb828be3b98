id: generic.critical-alert
title: A critical alert is firing
severity: error
confidence: possible
is: alert

for: Alert
let:
  alert: object.labels.alertname
  home: ref('Namespace', first(object.labels.exported_namespace, object.labels['namespace']))
  suspect: first(about(object), operatorOf(home), home)
when:
  - object.state == 'firing' && object.labels.severity == 'critical'
  - "!table('alert-roles').exists(row, row.alert == alert)"
classify:
  - {when: "alert.startsWith('etcd')", is: etcd}
  - {when: "alert.startsWith(['Ceph', 'NooBaa', 'Odf', 'ODF'])", is: storage-backend}
  - {when: "name(operatorOf(home)) == 'network'", is: network}
  - {when: "name(operatorOf(home)) == 'dns'", is: name-resolution}
  - {when: "name(operatorOf(home)) == 'ingress'", is: ingress}
group: "[alert, home]"
subjects: [workload(suspect), suspect]
cite:
  - object
  - errors(about(object), '30m').take(2)
since: object

summary: "Critical alert {{ alert }} has fired{{ age(object) > 0 ? ' for ' + ago(object) : '' }}: {{ object }}"
explanation: >-
  A critical alert reports something that objects do not show, such as a latency or a fill level, so it can explain a
  degraded operator.
remedy: Follow the alert's description, and its runbook if it has one.
verify:
  expect: The alert {{ alert }} is no longer listed under Observe > Alerting in the web console.
  within: 15m

tests:
  fires:
    - name: slow disk
      alerts: [{alertname: etcdHighFsyncDurations, severity: critical, namespace: openshift-etcd, description: fsync takes 3s}]
      says: [fsync takes 3s]
      is: etcd
    - name: an alert of Ceph
      alerts: [{alertname: CephMdsMissingReplicas, severity: critical, namespace: openshift-storage, description: fsync takes 3s}]
      is: storage-backend
    - name: an alert from the network's namespace
      alerts: [{alertname: TunnelsDown, severity: critical, namespace: openshift-ovn-kubernetes, description: fsync takes 3s}]
      objects:
        ClusterOperator network: {}
      is: network
    - name: an alert from the namespace of DNS
      alerts: [{alertname: QueriesDropped, severity: critical, namespace: openshift-dns, description: fsync takes 3s}]
      objects:
        ClusterOperator dns: {}
      is: name-resolution
    - name: an alert from the routers' namespace
      alerts: [{alertname: RouterQueueFull, severity: critical, namespace: openshift-ingress, description: fsync takes 3s}]
      objects:
        ClusterOperator ingress: {}
      is: ingress
  silent:
    - name: it only repeats an operator's condition
      alerts: [{alertname: ClusterOperatorDown, severity: critical}]
    - name: only a warning
      alerts: [{alertname: etcdHighFsyncDurations, severity: warning, namespace: openshift-etcd, description: fsync takes 3s}]
