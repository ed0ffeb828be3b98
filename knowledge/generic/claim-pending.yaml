id: generic.claim-pending
title: A claim gets no volume
severity: error
confidence: likely
is: volume

for: PersistentVolumeClaim
let:
  latest: events(object)
  complaints: latest.filter(e, e.type == 'Warning' || e.reason == 'FailedBinding')
  isUsed: size(ifCollected(pods(object))) > 0
when:
  - object.status.phase in ['Pending', 'Lost']
  - olderThan(object, '10m') || repeats(complaints[0]) >= 3 && !inGrace(object)
unless:
  - size(complaints) == 0 && latest[0].reason in ['WaitForFirstConsumer', 'WaitForPodScheduled']
  - "!isUsed && get('StorageClass', object.spec.storageClassName).volumeBindingMode == 'WaitForFirstConsumer'"
adjust:
  - {when: "!isUsed && (size(complaints) == 0 || olderThan(object, '1d'))", severity: info}
  - {when: size(complaints) == 0, confidence: possible}
group: "[ns(object), object.spec.storageClassName]"
subjects: [object, "ref('StorageClass', object.spec.storageClassName)"]
cite:
  - first(complaints, latest).take(2)
  - object.status.phase

summary: "{{ size(siblings) == 1 ? 'Claim' : 'Claims' }} {{ brief(siblings) }} in {{ ns(object) }} {{ size(siblings) == 1 ? 'is' : 'are' }} {{ object.status.phase }}, with no volume."
explanation: >-
  A claim stays Pending until its class provisions a volume or an existing one matches it, and its pods cannot be
  scheduled meanwhile. Lost means that its volume was deleted.
remedy: Act on the claim's latest event. If it only says that it waits, read the provisioner's log.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read the claim's events
verify:
  run: oc get {{ cli(object) }}
  expect: The claim is Bound.
  within: 5m
references:
  - title: Persistent volumes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes

tests:
  base:
    objects:
      PersistentVolumeClaim shop/data: {metadata: {creationTimestamp: now-2h}, status: {phase: Pending}}
      Event shop/claim:
        involvedObject: {kind: PersistentVolumeClaim, name: data}
        type: Warning
        reason: ProvisioningFailed
        message: "failed to provision volume: out of capacity"
  fires:
    - name: the driver refuses
      says: [out of capacity]
      severity: warning
    - name: no pod uses it, and nothing complains
      objects:
        Event shop/claim: null
      severity: info
    - name: a pod waits for it, and nothing says why
      objects:
        Event shop/claim: null
        Pod shop/db:
          spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
      confidence: possible
  silent:
    - name: waiting for its first pod
      objects:
        Event shop/claim: {type: Normal, reason: WaitForFirstConsumer}
    - name: it has since been bound
      objects:
        PersistentVolumeClaim shop/data: {status: {phase: Bound}}
    - name: created two minutes ago
      objects:
        PersistentVolumeClaim shop/data: {metadata: {creationTimestamp: now-2m}}
    - name: its class binds only once a pod uses it, and none does
      objects:
        Event shop/claim: null
        PersistentVolumeClaim shop/data: {spec: {storageClassName: local}}
        StorageClass local: {volumeBindingMode: WaitForFirstConsumer}
