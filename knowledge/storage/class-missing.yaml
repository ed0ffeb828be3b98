id: storage.class-missing
title: Claims name a storage class that does not exist
severity: error
confidence: proven
is: volume

for: PersistentVolumeClaim
let:
  class: object.spec.storageClassName
  refusal: warnings(object).find(e, e.matches(r'storageclass\.storage\.k8s\.io "[^"]+" not found'))
  users: ifCollected(pods(object))
when:
  - object.status.phase == 'Pending' && size(class) > 0 && object.spec.volumeName == null
  - refusal != null || size(list('StorageClass')) > 0 && get('StorageClass', class) == null
unless:
  - get('StorageClass', class) != null
adjust:
  - {when: "inGrace(object) || installing() && within(object, '5m') || size(users) == 0 && !isManaged(object) && olderThan(object, '1d')", severity: info}
  - {when: refusal == null || size(users) == 0, confidence: likely}
group: "[ns(object), class]"
subjects: [object, "ref('StorageClass', class)"]
affects: [users]
cite: [refusal, class]

summary: >-
  Storage class {{ class }} does not exist, so no volume is made for {{ size(siblings) == 1 ? 'claim' : 'claims' }} {{ brief(siblings) }} in {{ ns(object) }}.
explanation: >-
  The name usually comes from a manifest written for another cluster, or the class has been deleted or renamed. A claim's
  class cannot be changed, and a StatefulSet or operator makes the claim again from its own template.
remedy: >-
  Create the class. Or correct the name where the claim comes from, and delete the pending claim so that it is made again.
commands:
  - run: oc get storageclass
    note: List the classes that exist
  - run: oc get {{ cli(object) }} -o yaml > claim.yaml
    note: Save the claim, and check that it is still Pending
  - run: oc delete {{ cli(object) }}
    note: Delete it, only if the class name was corrected where the claim comes from
warning: Delete only claims that are Pending. They hold no data.
verify:
  run: oc get {{ cli(object) }}
  expect: The claim is Bound.
  within: 5m
references:
  - title: Storage classes
    url: https://kubernetes.io/docs/concepts/storage/storage-classes/

tests:
  base:
    objects:
      PersistentVolumeClaim openshift-monitoring/db: {spec: {storageClassName: gp2}, status: {phase: Pending}}
      StorageClass thin-csi: {provisioner: csi.vsphere.vmware.com}
  fires:
    - name: a class from another cluster
      says: [Storage class gp2 does not exist]
      confidence: likely
    - name: an application's old claim that no pod uses
      objects:
        PersistentVolumeClaim openshift-monitoring/db: null
        PersistentVolumeClaim shop/db: {spec: {storageClassName: gp2}, status: {phase: Pending}}
      severity: info
  silent:
    - name: bound to a volume made by hand, which needs no class object
      objects:
        PersistentVolumeClaim openshift-monitoring/db: {spec: {volumeName: pv-1}, status: {phase: Bound}}
    - name: the classes were gathered empty, and nothing complains
      objects:
        StorageClass thin-csi: null
    - name: the class has been created since the event
      objects:
        StorageClass gp2: {provisioner: ebs.csi.aws.com}
        Event openshift-monitoring/e:
          type: Warning
          reason: ProvisioningFailed
          lastTimestamp: now-5m
          involvedObject: {kind: PersistentVolumeClaim, namespace: openshift-monitoring, name: db}
          message: storageclass.storage.k8s.io "gp2" not found
