id: monitoring.notifications-fail
title: Alertmanager cannot deliver notifications
severity: warning
confidence: proven
is: resource-failing

for: cluster
logs:
  failed: {pattern: 'Notify for alerts failed|Notify attempt failed', namespace: 'openshift-*monitoring', container: alertmanager}
let:
  lines: ifCollected(hits(failed)).filter(l, within(l, '30m'))
  firing: ifCollected(alerts(['AlertmanagerFailedToSendAlerts', 'AlertmanagerClusterFailedToSendAlerts']))
  receiver: capture(lines, r'receiver="?([\w./-]+)|err="([\w./ -]+)/\w+\[\d+\]')
  home: monitoringNamespace(lines, firing)
  called: "home == 'openshift-monitoring' ? 'alertmanager-main' : 'alertmanager-user-workload'"
when:
  - size(firing) > 0 || count(lines, '30m') >= 10
subjects: ["ref('StatefulSet', home, called)", "ref('Secret', home, called)"]
cite: [lines.take(2), firing]

summary: >-
  Alertmanager cannot notify {{ receiver == null ? 'a receiver' : 'the receiver ' + receiver }}, so its alerts reach nobody.
explanation: >-
  The receiver's address or credentials are wrong, its certificate is not trusted, or a firewall is in the way. Behind a
  proxy, a receiver may need proxy_url in its own http_config.
remedy: Correct the receiver in alertmanager.yaml, or open the way to it.
commands:
  - run: oc extract {{ 'secret/' + called }} -n {{ home }} --keys=alertmanager.yaml
    note: Save the configuration as alertmanager.yaml
  - run: amtool check-config alertmanager.yaml
    note: Check the file, after correcting the receiver in it
  - run: oc set data {{ 'secret/' + called }} -n {{ home }} --from-file=alertmanager.yaml
    note: Store the file, only if it was changed and passes the check
verify:
  expect: The receiver gets the alerts that are firing, and AlertmanagerFailedToSendAlerts stops.
  within: 15m
references:
  - {title: AlertmanagerFailedToSendAlerts, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/AlertmanagerFailedToSendAlerts.md"}

tests:
  fires:
    - name: the mail server is out of reach
      logs:
        openshift-monitoring/alertmanager-main-0/alertmanager: 'now-1m 12x msg="Notify attempt failed, will retry later" receiver=ops err="dial tcp 10.0.0.9:25: i/o timeout"'
      says: [the receiver ops]
  silent:
    - name: one retry
      logs:
        openshift-monitoring/alertmanager-main-0/alertmanager: 'msg="Notify attempt failed, will retry later" receiver=ops err="EOF"'
