id: ceph.noobaa-not-ready
title: The Multicloud Object Gateway is not ready
severity: error
confidence: possible
is: operator-not-running
supersedes: [generic.failing-condition, generic.failed-phase]

for: NooBaa.noobaa.io
let:
  report: object.status.conditions.find(c, c.type in ['Available', 'Progressing', 'Degraded'] && size(c.message) > 0)
  broken: ifCollected(list('Pod', ns(object))).filter(p, name(p).startsWith(['noobaa-db', 'noobaa-core']) && !ready(p) && !finished(p))
when:
  - object.status.phase != null && object.status.phase != 'Ready'
adjust:
  - {when: "within(object, '15m') || within(report, '15m')", severity: info}
subjects: [object, "broken.map(p, workload(p))"]
affects: [owners(object)]
echoes: ['(?i)waiting on noo?ba+ instance']
cite: [report, "broken.map(p, lastWords(p))", object.status.phase]
since: report

summary: >-
  {{ object }} is in phase {{ object.status.phase }}, so its buckets may not be served.
  {{ size(broken) > 0 ? 'Not ready: ' + brief(broken) + '.' : '' }}
explanation: >-
  NooBaa needs its PostgreSQL database, then its core, then a default backing store. Connecting points at the first two,
  often a full or unbound database volume. Configuring points at the store, such as Ceph's object gateway or a cloud bucket.
  The StorageCluster stays Progressing meanwhile.
remedy: Repair the first of these that is not ready. Grow the database's volume if it is full.
commands:
  - run: oc get pods,pvc -n {{ ns(object) }} -l app=noobaa
    note: Check NooBaa's pods and volumes
  - run: oc get backingstore -n {{ ns(object) }}
    note: Check its backing stores
warning: Rebuilding NooBaa, or deleting its database volume, loses every bucket.
verify:
  run: oc get {{ cli(object) }}
  expect: The phase is Ready.
  within: 15m
references:
  - title: Growing the NooBaa database volume
    url: https://access.redhat.com/solutions/6976547

tests:
  base:
    objects:
      NooBaa.noobaa.io openshift-storage/noobaa:
        status:
          phase: Configuring
          conditions: [{type: Available, status: "False", lastTransitionTime: now-2h, message: Ceph objectstore user is not ready}]
  fires:
    - name: waits for the object gateway
      says: [objectstore user]
    - name: being installed
      objects:
        NooBaa.noobaa.io openshift-storage/noobaa: {metadata: {creationTimestamp: now-5m}}
      severity: info
  silent:
    - name: ready
      objects:
        NooBaa.noobaa.io openshift-storage/noobaa: {status: {phase: Ready}}
