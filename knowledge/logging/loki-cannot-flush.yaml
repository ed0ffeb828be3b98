id: logging.loki-cannot-flush
title: Loki cannot write to its object storage
severity: error
confidence: likely
is: storage-backend

for: cluster
logs:
  failed: {pattern: 'msg="failed to flush', pod: '*-ingester-*'}
let:
  lines: hits(failed).filter(l, within(l, '15m'))
when:
  - count(lines, '15m') >= 10
subjects: ["workload(lines[0].writer)", "lines.take(2).map(l, l.writer)"]
cite: [lines.take(2), "alerts(['LokiIngesterFlushFailureRateCritical', 'LokiRequestErrors', 'LokiStackWriteRequestErrors'])"]

summary: The ingesters of Loki in {{ ns(lines[0].writer) }} cannot store logs in their bucket.
explanation: >-
  Ingesters hold logs in memory and in a write-ahead log until the bucket takes them. While it is missing, full, untrusted
  or refuses their key, both grow, until the pods are killed or their volumes fill.
remedy: Correct the endpoint, key, bucket or CA in the LokiStack's storage settings, as the error suggests.
warning: Deleting an ingester's claim loses the logs that it has not yet stored.
verify:
  expect: The ingesters no longer log `failed to flush`.
  within: 15m
references:
  - {title: Trusting the CA of Loki's object storage, url: "https://access.redhat.com/solutions/7006107", when: "lines.contains('x509')"}
  - {title: Procedures for LokiStack alerts, url: "https://github.com/grafana/loki/blob/main/operator/docs/lokistack/sop.md"}

tests:
  base:
    objects:
      Pod openshift-logging/loki-ingester-0: {}
  fires:
    - name: the bucket is gone
      logs:
        openshift-logging/loki-ingester-0/loki-ingester: 'now-1m 30x level=error msg="failed to flush" err="store put chunk: NoSuchBucket"'
      says: [NoSuchBucket]
  silent:
    - name: one try failed
      logs:
        openshift-logging/loki-ingester-0/loki-ingester: 'level=error msg="failed to flush" err="store put chunk: EOF"'
