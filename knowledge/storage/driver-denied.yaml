id: storage.driver-denied
title: A storage driver's credentials are refused, or lack a permission
severity: error
confidence: likely
is: credentials
supersedes: [generic.claim-pending]

for: PersistentVolumeClaim
let:
  refusal: >-
    warnings(object).filter(e, e.reason == 'ProvisioningFailed').take(3).find(e, e.matches(
    r'(?i)UnauthorizedOperation|AuthFailure|AccessDenied|Access Denied|AuthorizationFailed|WebIdentityErr|NoCredentialProviders|AADSTS\d+|invalid_grant|code = (Unauthenticated|PermissionDenied)|NotAuthenticated|Authentication failed|ret=-(1|13)\b|error getting secret'))
  class: ref('StorageClass', object.spec.storageClassName)
  secret: >-
    ref('Secret', class.parameters['csi.storage.k8s.io/provisioner-secret-namespace'],
    class.parameters['csi.storage.k8s.io/provisioner-secret-name'])
when:
  - object.status.phase == 'Pending'
  - refusal != null
subjects: [class, secret, object, "get('ClusterCSIDriver.operator.openshift.io', class.provisioner)"]
affects: [pods(object)]
cite: [refusal]

summary: >-
  The driver of {{ first(class, 'the default class') }} is not allowed to create volumes, which leaves {{ plural(siblings, 'claim') }} pending.
explanation: >-
  The driver logs in to the cloud or the array with a Secret of its own. The key in it has expired or been replaced, the
  Secret is missing, or its role lacks a permission, often the use of the class's encryption key. Volumes that are already
  mounted keep working.
remedy: Renew the credentials in {{ first(secret, "the driver's Secret") }}, or grant the action that the error names.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read the driver's error in the claim's events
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
      PersistentVolumeClaim shop/data: {spec: {storageClassName: gp3-csi}, status: {phase: Pending}}
      Event shop/e:
        involvedObject: {kind: PersistentVolumeClaim, namespace: shop, name: data}
        type: Warning
        reason: ProvisioningFailed
        lastTimestamp: now-2m
        message: "could not create volume in EC2: UnauthorizedOperation: You are not authorized to perform this operation."
  fires:
    - name: the role lacks an action
      subject: StorageClass gp3-csi
      says: [UnauthorizedOperation]
  silent:
    - name: granted since
      objects:
        PersistentVolumeClaim shop/data: {status: {phase: Bound}}
    - name: the driver fails for another reason
      objects:
        Event shop/e: {message: "could not create volume in EC2: request timed out"}
