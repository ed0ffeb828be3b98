id: certificate.rotation-failing
title: An operator cannot rotate one of its certificates
severity: error
confidence: likely
is: certificate

for: ClusterOperator
let:
  failure: failing(object).find(c, c.reason.contains('RotationError'))
when:
  - failure != null && !within(failure, '10m')
cite: [failure]
since: failure

summary: Cluster operator {{ name(object) }} fails to renew a certificate. What uses it will stop when the present one ends.
explanation: >-
  To rotate, the operator rewrites a signer's Secret, a CA bundle and the certificate's own Secret. An admission webhook or
  quota that refuses the write, a Secret edited by hand, or a tool that keeps restoring the old content stops it.
remedy: Remove what the message names as refusing or corrupting the write. The operator retries by itself.
verify:
  run: oc get clusteroperator {{ name(object) }}
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - {title: Which certificates rotate by themselves, url: "https://access.redhat.com/solutions/5018231"}

tests:
  base:
    objects:
      ClusterOperator kube-apiserver:
        status: {conditions: [{type: Degraded, status: "True", reason: CertRotation_KubeSchedulerClient_RotationError, message: "tls: private key does not match public key"}]}
  fires:
    - name: a damaged signer
      says: [does not match]
  silent:
    - name: a write conflict just now
      objects:
        ClusterOperator kube-apiserver:
          status: {conditions: [{type: Degraded, status: "True", reason: CertRotation_KubeSchedulerClient_RotationError, lastTransitionTime: now-1m}]}
