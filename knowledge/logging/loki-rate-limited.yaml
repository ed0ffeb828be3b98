id: logging.loki-rate-limited
title: Loki turns logs away at its ingestion limit
severity: warning
confidence: proven
is: resource-failing

for: cluster
logs:
  limited: {pattern: '[Ii]ngestion rate limit exceeded|[Pp]er stream rate limit exceeded|[Mm]aximum active stream limit exceeded', namespace: openshift-logging}
let:
  lines: ifCollected(hits(limited)).filter(l, within(l, '15m'))
  firing: ifCollected(alerts('LokiTenantRateLimit'))
  stack: ifCollected(list('LokiStack.loki.grafana.com', first(ns(firing[0]), 'openshift-logging')))[0]
when:
  - size(firing) > 0 || count(lines, '15m') >= 30
subjects: [stack, "workload(lines[0].writer)", "stack == null ? ref('Namespace', first(ns(firing[0]), 'openshift-logging')) : null"]
cite: [lines.take(2), firing.take(1)]

summary: Loki answers collectors with 429, because they send more than its limits allow. Logs arrive late, or are lost.
explanation: >-
  Each size of LokiStack comes with limits for a tenant's rate, a stream's rate and the number of streams. A burst while new
  collectors catch up passes by itself; a lasting excess does not.
remedy: Raise the limit that the message names under spec.limits.global.ingestion, choose a larger size, or filter out the noisiest source.
commands:
  - run: oc edit {{ cli(stack) }}
    note: Raise the limit in the LokiStack
verify:
  expect: The collectors no longer log a 429, and the alert LokiTenantRateLimit stops.
  within: 20m
references:
  - {title: The procedure for a tenant at its rate limit, url: "https://github.com/grafana/loki/blob/main/operator/docs/lokistack/sop.md#loki-tenant-rate-limit"}

tests:
  fires:
    - name: it lasts
      logs:
        openshift-logging/collector-a/collector: "now-1m 50x 429 Too Many Requests Ingestion rate limit exceeded for user application"
  silent:
    - name: a short burst
      logs:
        openshift-logging/collector-a/collector: "now-1m 3x 429 Too Many Requests Ingestion rate limit exceeded for user application"
