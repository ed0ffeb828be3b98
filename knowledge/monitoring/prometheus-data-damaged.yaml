id: monitoring.prometheus-data-damaged
title: Prometheus cannot read its own data files
severity: error
confidence: likely
is: pod-crashing
supersedes: [generic.crash-loop]

for: Pod
logs:
  damage:
    pattern: '(opening storage failed|compaction failed|reloadBlocks).*(corrupt|invalid magic number|not sequential|out of sequence|unexpected end of JSON|invalid checksum|invalid block sequence|meta\.json)'
    namespace: 'openshift-*monitoring'
    container: prometheus
let:
  state: containers(object).find(c, c.name == 'prometheus')
  signs: >-
    ifCollected(hits(damage, object)).filter(l, within(l, state.ready ? '3h' : '1d') && (!state.ready || !l.previous))
    + [state.lastState.terminated.message].filter(m, !state.ready && m.matches(r'opening storage failed.*(corrupt|invalid magic|not sequential|out of sequence|invalid checksum)'))
  claim: firstClaimOf(object)
when:
  - isPlatformPrometheus(object)
  - size(signs) > 0 && !signs.contains('no space left')
adjust:
  - {when: state.ready, severity: warning}
subjects: [workload(object), object, claim]
cite: [signs.take(2), "alerts(['PrometheusTSDBCompactionsFailing', 'PrometheusTSDBReloadsFailing']).take(1)"]

summary: "{{ name(object) }} finds a damaged block or write-ahead log, and {{ state.ready ? 'cannot compact, so its volume will fill' : 'does not start' }}."
explanation: >-
  Files are left half written when a node loses power, when the volume fills, or when it is on NFS, which Prometheus does
  not support. The other replica has its own copy of the data.
remedy: Move the directory that the message names out of /prometheus, and restart the pod. Or delete this replica's claim and pod, to start it empty.
commands:
  - run: oc debug {{ cli(object) }} -c prometheus -- ls -l /prometheus /prometheus/wal
    note: List the blocks and the write-ahead log
warning: This replica loses the samples in whatever is removed.
verify:
  run: oc get {{ cli(object) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: Prometheus's storage and how to recover it, url: "https://prometheus.io/docs/prometheus/latest/storage/"}

tests:
  base:
    objects:
      Pod openshift-monitoring/prometheus-k8s-0: {status: {containerStatuses: [{name: prometheus, ready: false}]}}
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus/previous: 'err="opening storage failed: get segment range: segments are not sequential"'
  fires:
    - {name: it does not start, says: [not sequential], severity: error}
    - name: it runs, and only compaction fails
      objects:
        Pod openshift-monitoring/prometheus-k8s-0: {status: {containerStatuses: [{name: prometheus, ready: true}]}}
      logs:
        openshift-monitoring/prometheus-k8s-0/prometheus/previous: ""
        openshift-monitoring/prometheus-k8s-0/prometheus: 'err="compaction failed: get segment range: segments are not sequential"'
      severity: warning
  silent:
    - name: repaired since
      objects:
        Pod openshift-monitoring/prometheus-k8s-0: {status: {containerStatuses: [{name: prometheus, ready: true}]}}
    - name: an application's own Prometheus, in a namespace of a similar name
      objects:
        Pod openshift-monitoring/prometheus-k8s-0: null
        Pod openshift-shop-monitoring/prometheus-k8s-0: {status: {containerStatuses: [{name: prometheus, ready: false}]}}
      logs:
        openshift-monitoring/prometheus-k8s-0/prometheus/previous: ""
        openshift-shop-monitoring/prometheus-k8s-0/prometheus/previous: >-
          err="opening storage failed: get segment range: segments are not sequential"
