id: generic.deletion-stuck
title: A deletion does not finish
severity: warning
confidence: possible
is: deletion-stuck

for: any
when:
  - olderThan(object.metadata.deletionTimestamp, '15m')
group: "object.kind == 'Pod' ? [workload(object)] : [object.kind, ns(object)]"
subjects: [object, workload(object)]
cite:
  - object.status.conditions.filter(c, c.status == 'True' && c.type.startsWith('Namespace'))
  - object.metadata.finalizers
  - warnings(object, '1h')[0]
  - object.metadata.deletionTimestamp
since: object.metadata.deletionTimestamp

summary: >-
  {{ object }}{{ size(siblings) > 1 ? ' and ' + (size(siblings) - 1) + ' more have' : ' has' }} been terminating for
  {{ ago(object.metadata.deletionTimestamp) }}{{ object.metadata.finalizers == null ? '' : ', held by ' + brief(object.metadata.finalizers) }}.
explanation: >-
  An object stays until each finalizer's controller has cleaned up after it, and a pod until its node confirms that it
  has stopped. Either waits for ever when that controller or node is gone.
remedy: Bring back whatever must finish the deletion, be it the finalizer's controller or the pod's node. If that controller is gone for good, clean up by hand and remove the finalizer.
commands:
  - run: oc get {{ cli(object) }} -o yaml
    note: Read its finalizers and its status
warning: Removing a finalizer or forcing the deletion skips the clean-up, which can leak volumes and cloud resources.
verify:
  run: oc get {{ cli(object) }} --ignore-not-found
  expect: Nothing is listed.
  within: 5m
references:
  - title: Pod lifecycle
    url: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/

tests:
  base:
    objects:
      Widget.example.com shop/a:
        metadata: {deletionTimestamp: now-3h, finalizers: [example.com/cleanup]}
  fires:
    - {name: held by a finalizer, says: [example.com/cleanup, 3h]}
  silent:
    - name: deleted just now
      objects:
        Widget.example.com shop/a: {metadata: {deletionTimestamp: now-1m}}
