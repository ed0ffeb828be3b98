id: certificate.managed-expired
title: A certificate that an operator should have rotated has expired
severity: warning
confidence: likely
is: certificate
causes: [static-pod]
supersedes: [certificate.rotation-failing]

for: Secret
let:
  end: annotation(object, 'auth.openshift.io/certificate-not-after')
  isEtcd: ns(object) == 'openshift-etcd'
  expiry: "first(end, isEtcd ? certificates(object.data['tls.crt'])[0].notAfter : null)"
  member: capture(name(object), r'^etcd-(?:peer|serving-metrics|serving)-(.+)')
  operator: operatorOf(ref('Namespace', ns(object)))
  complaints: operatorComplaints().filter(c, c.contains(['certificate has expired', 'CertRotation']))
  lines: ifCollected(errors(ref('Namespace', ns(object)), '30m')).filter(l, l.contains('certificate has expired'))
when:
  - olderThan(expiry, '5m')
  # Each revision of a static pod keeps a numbered copy, which is never renewed.
  - "!object.metadata.ownerReferences.exists(o, o.name.startsWith('revision-status'))"
unless:
  - member != null && get('Node', member) == null
  - member == null && get('Secret', ns(object), capture(name(object), r'^(.+)-\d+$')) != null
adjust:
  - {when: size(complaints + lines) > 0, severity: error, confidence: proven}
  - {when: ready(operator), confidence: possible}
group: first(operator, ns(object))
subjects: [object, operator]
echoes: ['certificate has expired[^\n]* is after {{ expiry }}']
cite: ["lines[0]", "complaints[0]", "first(end, object.data['tls.crt'])"]

summary: >-
  The certificate in {{ object }} expired {{ ago(expiry) }} ago and has not been replaced.
  {{ size(siblings) > 1 ? 'In all, ' + plural(siblings, 'Secret') + ' hold an expired one: ' + brief(siblings) + '.' : '' }}
explanation: >-
  Operators renew the control plane's certificates well before they end, so one expires only if the cluster was off, or
  its operator was stopped, unmanaged or failing, for all that time. After a long shutdown they are renewed within
  minutes of the start, once the kubelets' requests are approved.
versions: etcd's peer and serving certificates last three years, and are rotated only from 4.9.
remedy: Get the operator running and managed, and approve any pending certificate requests. It then issues new certificates.
commands:
  - run: oc describe {{ cli(operator) }}
    note: See whether the operator that renews it is running and managed
  - run: oc get csr
    note: Look for pending certificate requests
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.metadata.annotations.auth\.openshift\.io/certificate-not-after}'
  expect: The date lies ahead.
  within: 15m
references:
  - {title: Checking when etcd's certificates expire, url: "https://access.redhat.com/solutions/7000968", when: isEtcd}
  - {title: Which certificates rotate by themselves, url: "https://access.redhat.com/solutions/5018231"}
  - {title: Inspecting the cluster's internal certificates, url: "https://access.redhat.com/solutions/5925951"}

tests:
  base:
    objects:
      Secret openshift-kube-apiserver/kubelet-client:
        metadata: {annotations: {auth.openshift.io/certificate-not-after: now-3d}}
  fires:
    - name: three days ago
      says: [expired 3d ago]
    - name: an operator fails on it
      objects:
        ClusterOperator kube-apiserver:
          status: {conditions: [{type: Degraded, status: "True", message: "x509: certificate has expired"}]}
      severity: error
      confidence: proven
    - name: its operator is well, so it may be unused
      objects:
        ClusterOperator kube-apiserver: {status: {conditions: [{type: Available, status: "True"}]}}
      confidence: possible
  silent:
    - name: hours left, as is normal
      objects:
        Secret openshift-kube-apiserver/kubelet-client:
          metadata: {annotations: {auth.openshift.io/certificate-not-after: now+5h}}
    - name: the copy of an old revision
      objects:
        Secret openshift-kube-apiserver/kubelet-client:
          metadata: {ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: revision-status-4}]}
    - name: it belonged to an etcd member whose node is gone
      objects:
        Secret openshift-kube-apiserver/kubelet-client: null
        Secret openshift-etcd/etcd-peer-master-9:
          metadata: {annotations: {auth.openshift.io/certificate-not-after: now-3d}}
    - name: a copy for an old revision
      objects:
        Secret openshift-kube-apiserver/kubelet-client-3:
          metadata: {annotations: {auth.openshift.io/certificate-not-after: now-3d}}
        Secret openshift-kube-apiserver/kubelet-client: {metadata: null}
