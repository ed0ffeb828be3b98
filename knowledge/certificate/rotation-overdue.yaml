id: certificate.rotation-overdue
title: A control-plane certificate is near its end and has not been rotated
severity: warning
confidence: likely
is: advice

for: Secret
let:
  leaf: "ns(object) == 'openshift-etcd' ? certificates(object.data['tls.crt'])[0] : null"
  start: first(annotation(object, 'auth.openshift.io/certificate-not-before'), leaf.notBefore)
  end: first(annotation(object, 'auth.openshift.io/certificate-not-after'), leaf.notAfter)
  member: capture(name(object), r'^etcd-(?:peer|serving-metrics|serving)-(.+)')
  operator: operatorOf(ref('Namespace', ns(object)))
when:
  # Nine tenths of its lifetime have passed.
  - age(end) < 0 && age(start) > -9 * age(end)
  # Each revision of a static pod keeps a numbered copy, which is never renewed.
  - "!object.metadata.ownerReferences.exists(o, o.name.startsWith('revision-status'))"
unless:
  - member != null && get('Node', member) == null
  - member == null && get('Secret', ns(object), capture(name(object), r'^(.+)-\d+$')) != null
adjust:
  - {when: "within(start, '2d')", severity: info}
group: first(operator, ns(object))
subjects: [object, operator]
cite: ["first(annotation(object, 'auth.openshift.io/certificate-not-after'), object.data['tls.crt'])"]

summary: >-
  The certificate in {{ object }} expires at {{ end }}, with under a tenth of its lifetime left.
  {{ size(siblings) > 1 ? 'The same holds for ' + brief(siblings) + '.' : '' }}
explanation: >-
  Operators renew their certificates once four fifths of the lifetime have passed, at the latest. One that is older shows
  that its operator is stopped, unmanaged or failing, or that the cluster has only just been started.
versions: etcd's peer and serving certificates last three years, and are rotated only from 4.9.
remedy: Get the operator running and managed before that time, and do not shut the cluster down until the certificate is renewed.
commands:
  - run: oc describe {{ cli(operator) }}
    note: See whether the operator that renews it is running and managed
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.metadata.annotations.auth\.openshift\.io/certificate-not-after}'
  expect: The date is later than {{ end }}.
  within: 15m
references:
  - {title: Which certificates rotate by themselves, url: "https://access.redhat.com/solutions/5018231"}
  - {title: Inspecting the cluster's internal certificates, url: "https://access.redhat.com/solutions/5925951"}

tests:
  base:
    objects:
      Secret openshift-kube-apiserver/kubelet-client:
        metadata: {annotations: {auth.openshift.io/certificate-not-before: now-29d, auth.openshift.io/certificate-not-after: now+1d}}
  fires:
    - name: one day left of thirty
      severity: warning
    - name: one of the installer's certificates, which last a day
      objects:
        Secret openshift-kube-apiserver/kubelet-client:
          metadata:
            annotations: {auth.openshift.io/certificate-not-before: now-23h, auth.openshift.io/certificate-not-after: now+1h}
      severity: info
  silent:
    - name: five hours left of twelve
      objects:
        Secret openshift-kube-apiserver/kubelet-client:
          metadata: {annotations: {auth.openshift.io/certificate-not-before: now-7h, auth.openshift.io/certificate-not-after: now+5h}}
    - name: a revision owns it
      objects:
        Secret openshift-kube-apiserver/kubelet-client:
          metadata: {ownerReferences: [{kind: ConfigMap, name: revision-status-3}]}
    - name: it belonged to an etcd member whose node is gone
      objects:
        Secret openshift-kube-apiserver/kubelet-client: null
        Secret openshift-etcd/etcd-peer-master-9:
          metadata:
            annotations: {auth.openshift.io/certificate-not-before: now-29d, auth.openshift.io/certificate-not-after: now+1d}
    - name: a copy for an old revision
      objects:
        Secret openshift-kube-apiserver/kubelet-client-3:
          metadata:
            annotations: {auth.openshift.io/certificate-not-before: now-29d, auth.openshift.io/certificate-not-after: now+1d}
        Secret openshift-kube-apiserver/kubelet-client: {metadata: null}
