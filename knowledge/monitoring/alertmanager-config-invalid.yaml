id: monitoring.alertmanager-config-invalid
title: Alertmanager's configuration cannot be loaded
severity: error
confidence: proven
is: configuration
supersedes: [generic.crash-loop]

for: cluster
logs:
  failed: {pattern: 'Loading configuration file failed', namespace: 'openshift-*monitoring', container: alertmanager}
  loaded: {pattern: 'Completed loading of configuration file', namespace: 'openshift-*monitoring', container: alertmanager}
  refused: {pattern: 'provision alertmanager configuration: ', namespace: 'openshift-*monitoring', container: prometheus-operator}
let:
  lines: >-
    ifCollected(hits(failed)).filter(l, !hits(loaded, l.writer).exists(ok, time(ok) > time(l)))
    + ifCollected(hits(refused)).filter(l, within(l, '20m') && !l.contains(['dial tcp', 'has been modified', 'context ', 'etcdserver']))
  reported: failing(ref('ClusterOperator', 'monitoring')).filter(c, c.contains('provision alertmanager configuration'))
  firing: ifCollected(alerts('AlertmanagerFailedReload'))
  home: monitoringNamespace(lines, firing)
  called: "home == 'openshift-monitoring' ? 'alertmanager-main' : 'alertmanager-user-workload'"
  servers: ref('StatefulSet', home, called)
when:
  - size(lines + reported + firing) > 0
adjust:
  - {when: "size(reported + firing) == 0 && ifCollected(pods(servers)).all(p, ready(p))", severity: warning}
subjects: ["ref('Secret', home, called)", servers, "lines.take(2).map(l, l.writer)"]
affects: ["ref('Alertmanager.monitoring.coreos.com', home, replace(called, 'alertmanager-', ''))"]
echoes: ['waiting for Alertmanager', 'provision alertmanager configuration']
cite: [lines.take(2), reported.take(1), firing.take(1)]

summary: The configuration in the Secret {{ home }}/{{ called }} is invalid, so changes to receivers and routes do not take effect.
explanation: >-
  Nothing checks alertmanager.yaml when the Secret is saved. A running Alertmanager keeps its last good configuration, so the
  fault can go unseen until a restart or a cluster update, which then stalls at monitoring.
remedy: Correct what the message names, check the file, and put it back.
commands:
  - run: oc extract {{ 'secret/' + called }} -n {{ home }} --keys=alertmanager.yaml
    note: Save the configuration as alertmanager.yaml
  - run: amtool check-config alertmanager.yaml
    note: Check the file, after correcting it
  - run: oc set data {{ 'secret/' + called }} -n {{ home }} --from-file=alertmanager.yaml
    note: Store the file, only if the check passes
verify:
  run: oc logs {{ called + '-0' }} -n {{ home }} -c alertmanager --tail=5
  expect: The log says `Completed loading of configuration file`.
  within: 5m
references:
  - {title: AlertmanagerFailedReload, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/AlertmanagerFailedReload.md"}

tests:
  base:
    objects:
      Pod openshift-monitoring/alertmanager-main-0: {}
  fires:
    - name: an undefined receiver
      logs:
        openshift-monitoring/alertmanager-main-0/alertmanager: 'msg="Loading configuration file failed" err="undefined receiver \"ops\" used in route"'
      subject: Secret openshift-monitoring/alertmanager-main
      says: [undefined receiver]
      severity: warning
    - name: the operator refuses it before Alertmanager sees it
      logs:
        openshift-monitoring/alertmanager-main-0/alertmanager: started
        openshift-monitoring/prometheus-operator-a/prometheus-operator: >-
          sync failed: provision alertmanager configuration: yaml: line 4: did not find expected key
      says: [line 4]
  silent:
    - name: corrected since
      logs:
        openshift-monitoring/alertmanager-main-0/alertmanager: |
          now-9m msg="Loading configuration file failed" err="undefined receiver \"ops\" used in route"
          now-2m msg="Completed loading of configuration file"
