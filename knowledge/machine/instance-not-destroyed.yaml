id: machine.instance-not-destroyed
title: The provider does not destroy a deleted Machine's instance
severity: warning
confidence: likely
is: deletion-stuck

for: Machine
logs:
  refused: {pattern: '(?<machine>[\w.-]+): failed to delete machine: ', namespace: openshift-machine-api}
let:
  refusals: >-
    ifCollected(warnings(object, '1h')).filter(e, e.reason == 'FailedDelete')
    + ifCollected(hits(refused)).filter(l, l.machine == name(object) && within(l, '1h'))
when:
  - olderThan(object.metadata.deletionTimestamp, '30m')
  - size(refusals) > 0
cite: [refusals.take(2)]
since: object.metadata.deletionTimestamp

summary: "{{ name(object) }} was deleted {{ ago(object.metadata.deletionTimestamp) }} ago, but each attempt to destroy its instance fails."
explanation: >-
  After the drain, the controller asks the provider to destroy the instance, and keeps the Machine until it is gone.
  Termination protection, a resource lock, a missing permission or volumes that are still attached prevent that.
remedy: Lift what the error names. The controller retries by itself.
warning: Removing the Machine's finalizer leaves the instance running, and paid for.
verify:
  run: oc get {{ cli(object) }}
  expect: The Machine is not found.
  within: 15m
references:
  - {title: Troubleshooting the Machine API, url: "https://github.com/openshift/machine-api-operator/blob/master/docs/user/TroubleShooting.md"}

tests:
  base:
    objects:
      Machine openshift-machine-api/worker-a: {metadata: {deletionTimestamp: now-2h}, status: {phase: Deleting}}
    logs:
      openshift-machine-api/controllers/machine-controller: "worker-a: failed to delete machine: node worker-a has attached volumes, requeuing"
  fires:
    - name: volumes do not detach
      says: [attached volumes]
  silent:
    - name: the usual retries while it powers off
      objects:
        Machine openshift-machine-api/worker-a: {metadata: {deletionTimestamp: now-2m}}
    - name: it waits for something else
      logs:
        openshift-machine-api/controllers/machine-controller: started
