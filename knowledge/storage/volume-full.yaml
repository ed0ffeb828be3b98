id: storage.volume-full
title: A persistent volume is full
severity: error
confidence: likely
is: volume
supersedes: [generic.crash-loop]

for: PersistentVolumeClaim
logs:
  full: {pattern: '[Nn]o space left on device|[Dd]isk quota exceeded'}
let:
  firing: >-
    ifCollected(alerts(['KubePersistentVolumeFillingUp', 'KubePersistentVolumeInodesFillingUp', 'PersistentVolumeUsageCritical']))
    .filter(a, a.labels.severity == 'critical' && a.labels.persistentvolumeclaim == name(object) && a.labels['namespace'] == ns(object))
  users: ifCollected(pods(object)).filter(p, !finished(p))
  # The error may be about the node's disk, so it must name a path on this claim, or none.
  lines: >-
    ifCollected(hits(full, users)).filter(line, (within(line, '30m') || !ready(line.writer)) && !isTrue(nodeOf(line.writer), 'DiskPressure')
    && !line.contains(['inotify', 'watch']) && (!line.matches(r'[ "\x27]/\w') || line.writer.spec.containers.flatMap(c, c.volumeMounts).exists(m,
    line.contains(m.mountPath) && line.writer.spec.volumes.exists(v, v.name == m.name && v.persistentVolumeClaim.claimName == name(object)))))
  class: get('StorageClass', object.spec.storageClassName)
when:
  # Most clusters log no such error at all, which spares the search for each claim's pods.
  - size(ifCollected(hits(full))) > 0 && size(lines) > 0 || size(firing) > 0
adjust:
  - {when: "size(lines) == 0 && users.all(p, ready(p))", severity: warning}
  - {when: size(lines) > 0 && size(firing) > 0, confidence: proven}
subjects: [object, "lines.map(line, workload(line.writer))", "lines.map(line, line.writer)"]
affects: [users]
cite: [lines.take(2), firing, object.status.capacity.storage]

summary: >-
  {{ object }} is {{ size(lines) > 0 ? 'full, and ' + name(lines[0].writer) + ' cannot write to it' : 'almost out of space or inodes' }}.
explanation: >-
  Writes fail once a volume runs out of blocks or inodes, and a database then often cannot even start to clean up. The
  error is the same when a thin pool or an NFS export behind the volume is full.
remedy: >-
  {{ class != null && class.allowVolumeExpansion != true ? 'Its class does not allow expansion, so free space or move the data to a larger claim'
  : 'Expand the claim or free space on it' }}, then limit what is kept there.
commands:
  - run: oc patch {{ cli(object) }} -p '{"spec":{"resources":{"requests":{"storage":"SIZE"}}}}'
    when: class == null || class.allowVolumeExpansion == true
    note: Expand the claim
    fill:
      SIZE: >-
        the new size{{ object.status.capacity.storage == null ? '' : ', which must be above ' + object.status.capacity.storage }}
verify:
  run: oc get {{ cli(object) }}
  expect: The volume has room again, and its pods log no more `no space left on device`.
  within: 10m
references:
  - title: Runbook for KubePersistentVolumeFillingUp
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubePersistentVolumeFillingUp.md

tests:
  base:
    objects:
      PersistentVolumeClaim shop/data: {status: {phase: Bound}}
      Pod shop/db:
        spec:
          containers: [{name: main, volumeMounts: [{name: data, mountPath: /var/lib/pgsql}]}]
          volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
  fires:
    - name: from the log
      logs:
        shop/db/main: 'FATAL: could not write to file "/var/lib/pgsql/data/pg_wal/xlogtemp.31": No space left on device'
      says: [db cannot write]
      severity: warning
    - name: from the alert
      alerts: [{alertname: KubePersistentVolumeFillingUp, severity: critical, namespace: shop, persistentvolumeclaim: data}]
      says: [almost out of space]
      severity: warning
    - name: the log and the alert agree
      logs:
        shop/db/main: 'FATAL: could not write to file "/var/lib/pgsql/data/pg_wal/xlogtemp.31": No space left on device'
      alerts: [{alertname: KubePersistentVolumeFillingUp, severity: critical, namespace: shop, persistentvolumeclaim: data}]
      confidence: proven
    - name: the alert alone, and every pod still works
      objects:
        PersistentVolumeClaim shop/data: null
        Pod shop/db: null
        PersistentVolumeClaim openshift-monitoring/data: {status: {phase: Bound}}
      alerts:
        - alertname: KubePersistentVolumeFillingUp
          severity: critical
          namespace: openshift-monitoring
          persistentvolumeclaim: data
      severity: warning
  silent:
    - name: another filesystem is full
      logs:
        shop/db/main: "write /tmp/sort.1: no space left on device"
    - name: only a forecast
      alerts: [{alertname: KubePersistentVolumeFillingUp, severity: warning, namespace: shop, persistentvolumeclaim: data}]
