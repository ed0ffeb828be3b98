id: certificate.api-secret-unusable
title: A named certificate of the API server is missing or cannot be loaded
severity: error
confidence: proven
is: configuration

for: APIServer.config.openshift.io
logs:
  fatal: {pattern: 'failed to load SNI cert and key', namespace: openshift-kube-apiserver}
let:
  names: object.spec.servingCerts.namedCertificates.map(c, c.servingCertificate.name)
  operator: ref('ClusterOperator', 'kube-apiserver')
  # Other SNI certificates are the operator's own, and only a missing file gives its path.
  crashes: >-
    ifCollected(hits(fatal)).filter(l, within(l, '30m') && ready(l.writer) == false && (l.contains('user-serving-cert') || !l.contains('/etc/kubernetes/')))
  refusal: >-
    failing(operator).find(c, c.contains(names.map(n, 'ConfigObservationDegraded: secret "' + n + '" not found')))
  missing: "names.filter(n, refusal.contains('\"' + n + '\"'))"
  suspects: "size(missing) > 0 ? missing : names"
when:
  - size(names) > 0
  - size(crashes) > 0 || refusal != null
adjust:
  - {when: "refusal == null && !crashes.contains('user-serving-cert')", confidence: likely}
subjects: [object, "suspects.map(n, ref('Secret', 'openshift-config', n))"]
affects: ["crashes.map(l, l.writer)", operator]
cite: [crashes.take(1), refusal, suspects]

summary: >-
  The API server's configuration names the Secret {{ brief(suspects) }}, {{ size(suspects) > 1 ? 'one of which' : 'which' }} is missing from
  openshift-config or holds no usable certificate and key.
  {{ size(crashes) > 0 ? brief(distinct(crashes.map(l, l.writer))) + ' exits at start because of it.' : '' }}
explanation: >-
  Each entry of spec.servingCerts.namedCertificates names a TLS Secret in openshift-config, which is copied to the
  control-plane nodes as user-serving-cert-NNN. An API server that cannot load one exits, and the rollout stops at that node.
  Newer operators refuse a Secret that does not exist before they roll anything out.
remedy: Create the Secret with tls.crt and the matching tls.key, or correct or remove its entry. Do not reboot the other control-plane nodes before that.
commands:
  - run: oc get secret -n openshift-config {{ suspects }}
    note: See whether the Secret exists
  - run: oc edit apiserver/cluster
    note: Edit the entry, only if its name is wrong or the certificate is not wanted
warning: A changed entry restarts the API server on each control-plane node in turn.
verify:
  run: oc get clusteroperator kube-apiserver
  expect: AVAILABLE is True, and PROGRESSING and DEGRADED are False.
  within: 30m
references:
  - {title: The operator's check of named certificates, url: "https://github.com/openshift/cluster-kube-apiserver-operator/pull/1482"}

tests:
  base:
    objects:
      APIServer.config.openshift.io cluster: {spec: {servingCerts: {namedCertificates: [{servingCertificate: {name: api-tls}}]}}}
      Pod openshift-kube-apiserver/kube-apiserver-m0: {status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
    logs:
      openshift-kube-apiserver/kube-apiserver-m0/kube-apiserver/previous: "failed to load SNI cert and key: tls: private key does not match public key"
  fires:
    - {name: the key is another certificate's, says: [Secret api-tls, kube-apiserver-m0 exits], confidence: likely}
    - name: the operator refuses it
      objects:
        Pod openshift-kube-apiserver/kube-apiserver-m0: {status: {conditions: [{type: Ready, status: "True"}]}}
        ClusterOperator kube-apiserver:
          status: {conditions: [{type: Degraded, status: "True", message: 'ConfigObservationDegraded: secret "api-tls" not found'}]}
      confidence: proven
  silent:
    - name: it has since started
      objects:
        Pod openshift-kube-apiserver/kube-apiserver-m0: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: no certificate of the customer's is configured
      objects:
        APIServer.config.openshift.io cluster: {spec: {servingCerts: null}}
