id: logging.elasticsearch-disk-full
title: Elasticsearch has reached a disk watermark
severity: warning
confidence: proven
is: volume

for: Alert
when:
  - name(object) == 'ElasticsearchNodeDiskWatermarkReached' && object.state == 'firing'
adjust:
  - {when: "object.labels.severity == 'critical'", severity: error}
  - {when: "object.labels.severity == 'info'", severity: info}
subjects: ["ref('Elasticsearch.logging.openshift.io', first(ns(object), 'openshift-logging'), 'elasticsearch')", about(object)]
cite: [object, "alerts(['ElasticsearchClusterNotHealthy', 'ElasticsearchDiskSpaceRunningLow'])"]
since: object

summary: Elasticsearch is running out of disk, so it stops placing shards and in the end stops taking logs.
explanation: >-
  At the low watermark Elasticsearch places no new shards on a node, at the high one it moves shards away, and at the flood
  stage it makes their indices read-only. Collectors then queue on the nodes.
versions: Logging 5. Logging 6 no longer manages Elasticsearch.
remedy: Enlarge the volumes, or shorten the retention and delete old indices. Then clear index.blocks.read_only_allow_delete.
warning: Deleting an index loses its logs. List the indices first, and delete only the oldest.
verify:
  expect: The alert ElasticsearchNodeDiskWatermarkReached is no longer listed under Observe > Alerting in the web console.
  within: 15m
references:
  - {title: Elasticsearch's alerts, url: "https://github.com/openshift/elasticsearch-operator/blob/master/docs/alerts.md"}

tests:
  fires:
    - name: the flood stage
      alerts: [{alertname: ElasticsearchNodeDiskWatermarkReached, severity: critical, namespace: openshift-logging}]
      severity: error
    - name: only the low watermark
      alerts: [{alertname: ElasticsearchNodeDiskWatermarkReached, severity: info, namespace: openshift-logging}]
      severity: info
  silent:
    - name: not for long
      alerts: [{alertname: ElasticsearchNodeDiskWatermarkReached, severity: critical, state: pending}]
