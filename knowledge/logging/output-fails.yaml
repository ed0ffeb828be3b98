id: logging.output-fails
title: Log collectors cannot deliver to an output
severity: warning
confidence: likely
is: resource-failing

for: Alert
let:
  collector: about(object)
  isForbidden: name(object) == 'CollectorHigh403ForbiddenResponseRate'
when:
  - name(object) in ['ClusterLogForwarderOutputErrorRate', 'CollectorHigh403ForbiddenResponseRate', 'DiskBufferUsage'] && object.state == 'firing'
group: ns(object)
subjects: [workload(collector), "collector == null ? ref('Namespace', first(ns(object), 'openshift-logging')) : null"]
cite: ["errors(collector, '15m').take(2)", object]
since: object

summary: >-
  Log collectors {{ isForbidden ? 'are forbidden to write to' : 'cannot deliver to' }} {{ first(object.labels.component_id, 'an output') }}, so logs are delayed or lost.
explanation: >-
  A collector buffers and retries while its output is away, refuses its credentials or is too slow. Once the buffer is full it
  stops reading, and lines are lost as the nodes rotate their files.
remedy: >-
  {{ isForbidden ? "Check the output's credentials. For a LokiStack, grant the forwarder's service account the cluster role logging-collector-logs-writer."
  : "Check the output's address, certificate and capacity against the collector's errors." }}
verify:
  expect: The alert {{ name(object) }} is no longer listed under Observe > Alerting in the web console.
  within: 15m
references:
  - {title: Troubleshooting Vector, url: "https://access.redhat.com/articles/7089751"}
  - {title: Tuning log payloads and delivery, url: "https://access.redhat.com/solutions/7074148"}
  - {title: ClusterLogForwarderOutputErrorRate, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-logging-operator/ClusterLogForwarderOutputErrorRate.md"}

tests:
  fires:
    - name: forbidden
      alerts: [{alertname: CollectorHigh403ForbiddenResponseRate, severity: critical, namespace: openshift-logging, component_id: output_loki}]
      says: [forbidden to write to output_loki]
  silent:
    - name: not for long
      alerts: [{alertname: ClusterLogForwarderOutputErrorRate, severity: critical, state: pending}]
