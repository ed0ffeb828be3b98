id: monitoring.prometheus-disk-full
title: Prometheus has filled its volume
severity: error
confidence: proven
is: volume
supersedes: [generic.crash-loop, generic.pod-unready]

for: Pod
logs:
  full: {pattern: 'no space left on device|disk quota exceeded', namespace: 'openshift-*monitoring', container: prometheus}
let:
  state: containers(object).find(c, c.name == 'prometheus')
  signs: >-
    ifCollected(hits(full, object)).filter(l, within(l, '30m') || !state.ready && within(l, '6h'))
    + [state.lastState.terminated.message].filter(m, !state.ready && m.contains('no space left on device'))
  claim: firstClaimOf(object)
  config: >-
    ref('ConfigMap', ns(object), ns(object) == 'openshift-monitoring' ? 'cluster-monitoring-config' : 'user-workload-monitoring-config')
  firing: ifCollected(alerts(['PrometheusTSDBCompactionsFailing', 'PrometheusTSDBReloadsFailing', 'PrometheusNotIngestingSamples'])).filter(a, a.labels.pod == name(object))
when:
  - isPlatformPrometheus(object)
  - size(signs) > 0
group: ns(object)
subjects: [claim, workload(object), object, config]
affects: ["ref('ClusterOperator', 'monitoring')"]
cite: [signs.take(2), firing.take(1), claim.status.capacity.storage]

summary: >-
  {{ name(object) }} cannot write, because {{ claim == null ? 'the disk of node ' + object.spec.nodeName : claim }} is full.
  {{ size(siblings) > 1 ? 'The same holds for ' + brief(siblings.filter(p, p != object)) + '.' : '' }}
  New samples are lost, and alerts cannot be relied on.
explanation: >-
  By default Prometheus keeps samples for a fixed time, however much room they take, so more series or a longer retention
  fills the volume. It needs free space to compact and to start, and so does not recover by itself.
versions: retentionSize can be set from 4.11.
remedy: >-
  Enlarge the claim, or delete the oldest blocks under /prometheus. Then set retentionSize to about 85% of the volume, and
  look for a target that adds many series.
commands:
  - run: oc edit {{ cli(claim) }}
    note: Ask for more storage in the claim
  - run: oc edit {{ cli(config) }}
    note: Set retentionSize
warning: Deleting blocks loses the metrics of their period.
verify:
  run: oc exec {{ cli(object) }} -c prometheus -- df -h /prometheus
  expect: The volume has room, and the log no longer says `no space left on device`.
  within: 10m
references:
  - {title: Prometheus is out of space, url: "https://access.redhat.com/solutions/6724901"}

tests:
  base:
    objects:
      Pod openshift-monitoring/prometheus-k8s-0:
        spec: {volumes: [{name: db, persistentVolumeClaim: {claimName: db-0}}]}
        status: {containerStatuses: [{name: prometheus, ready: true}]}
  fires:
    - name: scrapes are not stored
      logs:
        openshift-monitoring/prometheus-k8s-0/prometheus: 'msg="Scrape commit failed" err="write to WAL: log samples: write /prometheus/wal/00000412: no space left on device"'
      subject: PersistentVolumeClaim openshift-monitoring/db-0
  silent:
    - name: enlarged since
      logs:
        openshift-monitoring/prometheus-k8s-0/prometheus: "now-3h write /prometheus/wal/00000412: no space left on device"
    - name: an application's own Prometheus, in a namespace of a similar name
      objects:
        Pod openshift-monitoring/prometheus-k8s-0: null
        Pod openshift-shop-monitoring/prometheus-k8s-0:
          spec: {volumes: [{name: db, persistentVolumeClaim: {claimName: db-0}}]}
          status: {containerStatuses: [{name: prometheus, ready: true}]}
      logs:
        openshift-shop-monitoring/prometheus-k8s-0/prometheus: >-
          msg="Scrape commit failed" err="write to WAL: log samples: write /prometheus/wal/00000412: no space left on device"
