id: storage.no-volume-to-bind
title: No existing volume fits a claim, and its class makes none
severity: error
confidence: likely
is: volume
supersedes: [storage.class-missing, storage.no-default-class]

for: PersistentVolumeClaim
let:
  class: object.spec.storageClassName
  why: whyNotBound(object)
  users: ifCollected(pods(object))
  refusal: >-
    (events(object).take(3) + users.map(p, condition(p, 'PodScheduled'))).find(e, e.contains([
    'find available persistent volumes to bind', 'already bound to a different claim', 'Cannot bind to requested volume',
    'no volume plugin matched name: kubernetes.io/no-provisioner']) || class == '' && e.contains('no persistent volumes available'))
when:
  - object.status.phase == 'Pending'
  - why != null || refusal != null
  # With no volume to compare, the rules for classes say more.
  - why.kind != 'class-missing' && (why.kind != 'no-class' || class == '')
adjust:
  - {when: "why.isLasting ? inGrace(object) : within(object, '10m')", severity: info}
  - {when: "size(users) == 0 && !isManaged(object) && olderThan(object, '1d')", severity: info}
  - {when: why.isLasting && why.isProven && size(users) > 0, confidence: proven}
group: "[ns(object), class, why.kind]"
subjects: [object, "first(why.others, size(class) > 0 ? ref('StorageClass', class) : null)", "users.take(1).map(p, workload(p))"]
affects: [users]
cite: ["first(why.reports, refusal)", "first(why.wanted, [object.spec.resources.requests.storage, object.spec.accessModes])", why.offered, "condition(users[0], 'PodScheduled')"]
since: object

summary: >-
  No volume fits claim {{ ns(object) }}/{{ name(object) }}{{ why == null ? '' : ', because ' + why.reason }}.
  {{ size(siblings) > 1 ? 'The claims that wait so are ' + brief(siblings) + '.' : '' }}
explanation: >-
  Local and hand-made volumes are bound, not provisioned. One must be Available, with the claim's class, access mode and
  volume mode and at least its size, on a node that the pod may use. A retained volume stays Released after its claim is
  deleted, even for a new claim of the same name.
remedy: "{{ first(why.change, 'Add a volume that fits, on a node that the pod may use.') }}"
commands:
  - run: oc get pv -o wide
    note: List the volumes and the claims that they name
  - run: oc patch {{ cli(why.patch.target) }} --type json -p {{ why.patch.json }}
    note: Change the volume, but only if this claim may have the data on it
verify:
  run: oc get {{ cli(object) }}
  expect: The claim is Bound.
  within: 5m
warning: "{{ why.patch == null ? '' : 'A volume keeps the data of its last claim, and hands it to the next.' }}"
collect:
  - run: oc adm inspect pv,storageclass
    when: "!collected('PersistentVolume')"
    note: The volumes were not gathered, and show why none fits
references:
  - title: How claims are bound
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes#binding

tests:
  base:
    objects:
      PersistentVolumeClaim shop/data: {spec: {volumeName: nfs-1}, status: {phase: Pending}}
      PersistentVolume nfs-1: {spec: {claimRef: {namespace: shop, name: data, uid: an-earlier-one}}, status: {phase: Released}}
      Event shop/e:
        involvedObject: {kind: PersistentVolumeClaim, namespace: shop, name: data}
        type: Warning
        reason: FailedBinding
        lastTimestamp: now-2m
        message: volume "nfs-1" already bound to a different claim.
  fires:
    - name: the claim was deleted and made again
      says: ["nfs-1, is still reserved for the deleted claim shop/data"]
      severity: info
    - name: the claim is not a minute old
      objects:
        PersistentVolumeClaim shop/data: {metadata: {creationTimestamp: now-20s}}
      severity: info
    - name: a pod waits for it
      objects:
        Pod shop/db: {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}, status: {phase: Pending}}
      confidence: proven
  silent:
    - name: no pod has asked for it yet
      objects:
        PersistentVolumeClaim shop/data: {spec: {volumeName: null, storageClassName: local}}
        StorageClass local: {provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}
        Event shop/e: {type: Normal, reason: WaitForFirstConsumer, message: waiting for first consumer to be created before binding}
    - name: the claim has since been bound
      objects:
        PersistentVolumeClaim shop/data: {status: {phase: Bound}}
    - name: its class does not exist, which is another fault
      objects:
        PersistentVolumeClaim shop/data: {spec: {volumeName: null, storageClassName: gold}}
        StorageClass thin: {provisioner: csi.vsphere.vmware.com}
