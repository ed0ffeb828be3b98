id: storage.mount-gone-bad
title: A mounted volume has turned read-only or stale
severity: error
confidence: likely
is: volume
supersedes: [generic.crash-loop]

for: Pod
each: containers(object).filter(c, !c.ready && c.restartCount > 0)
let:
  report: >-
    [item.state.waiting.message, lastWords(object, item.name)].find(r, r.matches(r'(?i)read-only file system|input/output error|stale (NFS )?file handle'))
  mount: object.spec.containers.find(c, c.name == item.name).volumeMounts.find(m, m.readOnly != true && report.contains(m.mountPath))
  source: object.spec.volumes.find(v, v.name == mount.name).persistentVolumeClaim
  claim: ref('PersistentVolumeClaim', ns(object), source.claimName)
when:
  - object.spec.volumes.exists(v, v.persistentVolumeClaim != null)
  - report != null && claim != null && source.readOnly != true
subjects: [claim, workload(object), object]
cite: [report]

summary: "{{ workload(object) }} can no longer use {{ claim }}, as it is mounted on {{ first(object.spec.nodeName, 'its node') }}."
explanation: >-
  After the storage has been away, the kernel shuts a filesystem down or makes it read-only, and an NFS mount goes stale
  when its export is made again. The mount stays so after the storage returns, and restarting a container does not renew it.
remedy: Check that the storage is well. Then stop every pod that uses the claim on that node, so that it is mounted afresh.
commands:
  - run: oc debug node/{{ object.spec.nodeName }} -- chroot /host dmesg -T
    note: Look for the storage's errors in the kernel's log
  - run: oc delete {{ cli(object) }}
    when: size(object.metadata.ownerReferences) > 0
    note: Delete the pod so that the volume is mounted again, once the storage is well
warning: A pod that no controller owns is not made again.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - title: Investigating pod issues
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#investigating-pod-issues"

tests:
  base:
    objects:
      Pod shop/db:
        spec:
          containers: [{name: main, volumeMounts: [{name: data, mountPath: /data}]}]
          volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
        status: {containerStatuses: [{name: main, ready: false, restartCount: 5}]}
  fires:
    - name: read-only after an outage
      logs:
        shop/db/main/previous: "panic: open /data/lock: read-only file system"
      subject: PersistentVolumeClaim shop/data
  silent:
    - name: the root filesystem is read-only by design
      logs:
        shop/db/main/previous: "panic: open /tmp/lock: read-only file system"
