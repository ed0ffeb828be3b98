id: storage.provisioner-down
title: A storage class's provisioner does not answer
severity: error
confidence: likely
is: storage-backend
supersedes: [generic.claim-pending, generic.crash-loop]

for: StorageClass
let:
  ignored: >-
    list('PersistentVolumeClaim').filter(c, c.status.phase == 'Pending' && c.spec.storageClassName == name(object)
    && olderThan(c, '10m') && events(c).exists(e, e.reason == 'ExternalProvisioning')
    && !events(c).exists(e, e.reason in ['Provisioning', 'ProvisioningFailed'])
    && c.spec.dataSourceRef == null)
  # Nothing ties a driver to its controller but their names: ebs.csi.aws.com runs in aws-ebs-csi-driver-controller.
  words: >-
    captureAll(object.provisioner, r'[a-z0-9]{2,}').filter(w, !(w in ['csi', 'com', 'org', 'io', 'k8s', 'sigs', 'storage',
    'openshift', 'kubernetes', 'external', 'provisioner', 'cluster', 'local']))
  broken: >-
    ifCollected(list('Pod')).filter(p, !ready(p) && !finished(p) && name(p).contains(words)
    && (name(p).matches('provisioner|csi.*controller|controller.*csi') || p.spec.containers.exists(c, c.name.contains('provisioner'))))
  # Sidecars die when the driver does, and say only that its socket is gone.
  crashed: >-
    containers(broken[0]).filter(c, !c.ready && c.restartCount > 0)
    .sortBy(c, c.name.matches(r'^(csi|external)-(provisioner|attacher|resizer|snapshotter|liveness)'))[0]
  isUsed: size(ifCollected(pods(ignored))) > 0
when:
  - size(ignored) > 0
adjust:
  - {when: "size(broken) == 0 && !isUsed && ignored.all(c, olderThan(c, '1d'))", severity: info}
  - {when: "size(broken) == 0 && !ignored.exists(c, isManaged(c))", severity: warning, confidence: possible}
subjects: ["size(broken) > 0 ? workload(broken[0]) : ignored[0]", object, broken, ignored]
affects: [pods(ignored)]
cite:
  - "crashed == null ? null : lastWords(broken[0], crashed.name)"
  - events(ignored[0]).find(e, e.reason == 'ExternalProvisioning')
  - object.provisioner

summary: >-
  Provisioner {{ object.provisioner }} has not taken up {{ plural(ignored, 'claim') }} of class {{ name(object) }}.
  {{ size(broken) > 0 ? 'Its pod ' + name(broken[0]) + ' is not ready.' : 'It is not installed, not running, or runs under another name.' }}
explanation: >-
  Kubernetes only announces a new claim; the provisioner named by the class must create the volume. A working one adds a
  Provisioning or ProvisioningFailed event within seconds. These claims have neither.
remedy: >-
  Get the provisioner's pod running, and check that the class spells the driver's name as its CSIDriver object does. If
  the pod runs, look in its log for a lost leader election or a forbidden request.
commands:
  - run: oc get csidriver
    note: List the drivers' names
  - run: oc logs {{ cli(broken[0]) }} --all-containers --tail=50
    note: Read the provisioner's log
verify:
  run: oc get {{ cli(ignored[0]) }}
  expect: The claim is Bound.
  within: 5m
references:
  - title: Storage classes
    url: https://kubernetes.io/docs/concepts/storage/storage-classes/

tests:
  base:
    objects:
      StorageClass gp3-csi: {provisioner: ebs.csi.aws.com}
      PersistentVolumeClaim shop/data: {spec: {storageClassName: gp3-csi}, status: {phase: Pending}}
      Event shop/e:
        involvedObject: {kind: PersistentVolumeClaim, namespace: shop, name: data}
        type: Normal
        reason: ExternalProvisioning
        lastTimestamp: now-2m
        message: Waiting for a volume to be created either by the external provisioner 'ebs.csi.aws.com' or manually by the system administrator.
  fires:
    - name: the driver crashes, and its sidecar with it
      objects:
        Pod openshift-cluster-csi-drivers/aws-ebs-csi-driver-controller-1:
          spec: {containers: [{name: csi-provisioner}, {name: csi-driver}]}
          status:
            phase: Running
            containerStatuses: [{name: csi-provisioner, ready: false, restartCount: 8}, {name: csi-driver, ready: false, restartCount: 9}]
      logs:
        openshift-cluster-csi-drivers/aws-ebs-csi-driver-controller-1/csi-driver/previous: "panic: did not find aws instance ID in node providerID string"
      says: [did not find aws instance ID]
      severity: error
    - name: its controller is known only by its name
      objects:
        Pod drivers/ebs-csi-controller-0: {spec: {containers: [{name: plugin}]}, status: {phase: Pending}}
      says: [ebs-csi-controller-0 is not ready]
      severity: warning
    - name: an old claim that no pod uses, and no broken provisioner in sight
      logs:
        openshift-cluster-csi-drivers/aws-ebs-csi-driver-controller-1/csi-driver/previous: >-
          panic: did not find aws instance ID in node providerID string
      severity: info
    - name: an application's new claim, and no broken provisioner in sight
      objects:
        PersistentVolumeClaim shop/data: {metadata: {creationTimestamp: now-1h}}
      logs:
        openshift-cluster-csi-drivers/aws-ebs-csi-driver-controller-1/csi-driver/previous: >-
          panic: did not find aws instance ID in node providerID string
      severity: warning
      confidence: possible
  silent:
    - name: the provisioner is at work
      objects:
        Event shop/taken:
          involvedObject: {kind: PersistentVolumeClaim, namespace: shop, name: data}
          reason: Provisioning
          lastTimestamp: now-1m
