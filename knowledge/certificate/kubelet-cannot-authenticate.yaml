id: certificate.kubelet-cannot-authenticate
title: A kubelet has no certificate that the API server accepts, and has asked for none
severity: error
confidence: likely
is: node-down

for: Node
logs:
  refused:
    pattern: 'bootstrap client certificate.* is expired|No valid client certificate is found|User \\*"system:anonymous\\*" cannot|https://api-int\.\S+ .*x509: certificate (signed by unknown|has expired)'
    unit: kubelet
let:
  state: condition(object, 'Ready')
  lines: hits(refused, object).filter(l, within(l, '30m') && !l.contains(' is before '))
  distrusts: lines[0].contains('x509:')
when:
  - state.status == 'Unknown' && olderThan(state, '10m')
  - size(lines) > 0
unless:
  - list('CertificateSigningRequest').exists(r, size(r.status.conditions) == 0 && r.spec.username.endsWith(':node-bootstrapper'))
group: distrusts
cite: [lines, state]
since: state

summary: >-
  The kubelet on {{ brief(siblings) }}
  {{ distrusts ? 'does not accept the certificate that api-int presents' : 'has no valid client certificate' }}, so it cannot report.
explanation: >-
  A kubelet whose certificate has expired falls back on /etc/kubernetes/kubeconfig to ask for another. That fails if the
  file's token or CA is out of date, or if api-int is served with a custom certificate or by a load balancer that ends TLS.
remedy: >-
  Make sure that no named certificate covers api-int. Give the node a current bootstrap kubeconfig, remove
  /var/lib/kubelet/pki and /var/lib/kubelet/kubeconfig, restart the kubelet, and approve its requests.
commands:
  - run: oc get csr
    note: List the certificate requests, once the kubelet has restarted
warning: Move the old files aside rather than deleting them, until the node is back.
verify:
  run: oc get {{ cli(object) }}
  expect: The node is Ready.
  within: 10m
references:
  - {title: Issuing one node's kubelet certificates again, url: "https://access.redhat.com/solutions/4923031"}
  - {title: How a kubelet gets its certificates, url: "https://kubernetes.io/docs/reference/access-authn-authz/kubelet-tls-bootstrapping/"}

tests:
  base:
    objects:
      Node worker-0: {status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: now-2h}]}}
    journals:
      worker-0/kubelet: 'nodes "worker-0" is forbidden: User "system:anonymous" cannot get resource "nodes"'
  fires:
    - name: anonymous, with no request
      says: [no valid client certificate]
  silent:
    - name: its request waits for approval
      objects:
        CertificateSigningRequest csr-a: {spec: {username: "system:serviceaccount:openshift-machine-config-operator:node-bootstrapper"}}
    - name: the node reports again
      objects:
        Node worker-0:
          status: {conditions: [{type: Ready, status: "True", lastTransitionTime: now-2h}]}
    - name: the kubelet is silent for another reason
      journals:
        worker-0/kubelet: PLEG is not healthy
