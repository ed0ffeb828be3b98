id: storage.claim-missing
title: A pod needs a claim that does not exist, or is being deleted
severity: error
confidence: likely
is: pod-unschedulable

for: Pod
let:
  scheduled: condition(object, 'PodScheduled')
  claim: capture(scheduled, r'persistentvolumeclaim "([^"]+)" (?:not found|is being deleted)')
  volume: object.spec.volumes.find(v, v.persistentVolumeClaim.claimName == claim)
when:
  - object.status.phase == 'Pending'
  - claim != null
adjust:
  - {when: "whyNotPlaced(object).isLasting ? inGrace(object) : within(object, '5m')", severity: info}
subjects: [workload(object), "ref('PersistentVolumeClaim', ns(object), claim)", object]
cite: [scheduled]

summary: "{{ workload(object) }} cannot be scheduled, because claim {{ claim }} {{ scheduled.contains('being deleted') ? 'is being deleted' : 'does not exist' }}."
explanation: >-
  A pod waits until every claim that it names exists in its own namespace. A deleted claim lingers while any pod still uses
  it, takes no new pods, and cannot be brought back.
remedy: Create the claim, or correct its name. For a StatefulSet, delete the pending pod and both are made again.
commands:
  - run: oc get pvc -n {{ ns(object) }}
    note: List the claims that exist
  - run: oc set volume {{ cli(workload(object)) }} --add --overwrite --name={{ volume.name }} --claim-name=CLAIM
    when: workload(object).kind in ['Deployment', 'DaemonSet', 'DeploymentConfig'] && !isManaged(object)
    note: Mount another claim, if the name is what is wrong
    fill: {CLAIM: the name of one of those claims}
warning: To keep the data of a claim that is being deleted, set its volume's reclaim policy to Retain before stopping its last pod.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - title: Persistent volume claims
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes#persistentvolumeclaims

tests:
  base:
    objects:
      Pod shop/db:
        status:
          phase: Pending
          conditions:
            - {type: PodScheduled, status: "False", message: '0/6 nodes are available: persistentvolumeclaim "data" not found.'}
  fires:
    - name: no such claim
      says: [claim data does not exist]
    - name: the claim may still be on its way
      objects:
        Pod shop/db: {metadata: {creationTimestamp: now-2m}}
      severity: info
  silent:
    - name: the claim exists and is not bound
      objects:
        Pod shop/db:
          status: {conditions: [{type: PodScheduled, status: "False", message: pod has unbound immediate PersistentVolumeClaims}]}
    - name: the pod has since started
      objects:
        Pod shop/db: {status: {phase: Running}}
