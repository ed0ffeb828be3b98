id: storage.snapshot-failed
title: A volume snapshot cannot be taken
severity: warning
confidence: likely
is: volume

for: VolumeSnapshot.snapshot.storage.k8s.io
let:
  error: object.status.error.message
  lacksClass: error.matches(r'(?i)snapshot ?class')
when:
  - object.status.readyToUse != true && error != null && olderThan(object, '10m')
adjust:
  - {when: "olderThan(object, '7d')", severity: info}
group: "[ns(object), template(error)]"
echoes: ["snapshot {{ name(object) }} is not"]
cite: [error]

summary: "{{ plural(siblings, 'snapshot') }} in {{ ns(object) }} did not become ready: {{ brief(siblings) }}."
explanation: >-
  A snapshot needs a bound CSI volume, and a VolumeSnapshotClass of the same driver that is named or is the only default.
  Backups, clones and restores that rely on it wait or fail.
remedy: >-
  {{ lacksClass ? "Create a VolumeSnapshotClass for the claim's driver, and mark exactly one as the default"
  : 'Correct what the driver reports' }}, then take the snapshot again.
commands:
  - run: oc get volumesnapshotclass
    note: List the snapshot classes
  - run: oc describe {{ cli(object) }}
    note: Read the snapshot's error
verify:
  run: oc get volumesnapshot -n {{ ns(object) }}
  expect: READYTOUSE is true for the new snapshot.
  within: 10m
references:
  - title: Volume snapshots
    url: https://kubernetes.io/docs/concepts/storage/volume-snapshots#volumesnapshots

tests:
  base:
    objects:
      VolumeSnapshot.snapshot.storage.k8s.io shop/nightly:
        metadata: {creationTimestamp: now-5h}
        status: {readyToUse: false, error: {message: Failed to set default snapshot class with error cannot find default snapshot class}}
  fires:
    - name: no class
      says: [Create a VolumeSnapshotClass]
    - name: it failed weeks ago
      objects:
        VolumeSnapshot.snapshot.storage.k8s.io shop/nightly: {metadata: {creationTimestamp: now-20d}}
      severity: info
  silent:
    - name: a retry worked
      objects:
        VolumeSnapshot.snapshot.storage.k8s.io shop/nightly: {status: {readyToUse: true}}
