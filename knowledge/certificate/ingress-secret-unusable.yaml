id: certificate.ingress-secret-unusable
title: The Secret named as the routers' certificate is missing or malformed
severity: error
confidence: likely
is: certificate
causes: [volume, pod-lacks-config, pod-not-starting]

for: IngressController
logs:
  unloadable: {pattern: 'unable to load SSL (private key|certificate)|inconsistencies between private key and certificate|No Private Key found', namespace: openshift-ingress}
let:
  chosen: object.spec.defaultCertificate.name
  secret: ref('Secret', 'openshift-ingress', chosen)
  routers: routersOf(object)
  complaints: >-
    failing(ref('ClusterOperator', 'authentication')).filter(c, name(object) == 'default'
    && c.reason.contains(['MissingRouterCertsPEM', 'MalformedRouterCertsPEM', 'NoServerCertRouterCerts']))
  unready: ifCollected(pods(routers)).filter(p, !ready(p))
  mounts: ifCollected(warnings(unready, '1h')).filter(e, e.contains('secret "' + chosen + '" not found'))
  lines: ifCollected(hits(unloadable, unready)).filter(l, within(l, '30m') && l.contains('default'))
when:
  - chosen != null
  - size(complaints + mounts + lines) > 0
subjects: [secret, object]
affects: [routers, unready]
cite: ["lines[0]", "mounts[0]", "complaints[0]", object.spec.defaultCertificate]

summary: >-
  IngressController {{ name(object) }} names {{ secret }} as its certificate, which {{ size(mounts) > 0 ? 'does not exist' : 'cannot be loaded' }}.
explanation: >-
  The Secret must be in openshift-ingress, with the PEM chain in tls.crt, leaf first, and the matching unencrypted key in
  tls.key. New routers do not start without it. The old ones serve on until they are restarted, so the fault may surface
  only at the next update.
remedy: Create the Secret again from the right files.
commands:
  - run: >-
      oc create secret tls {{ chosen }} -n openshift-ingress --cert=chain.pem --key=key.pem --dry-run=client -o yaml | oc apply -f
      -
    note: Store the certificate and its key, from local files chain.pem and key.pem
verify:
  run: oc get {{ cli(routers) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: Replacing the default ingress certificate, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/security_and_compliance/index#replacing-default-ingress"}
  - {title: RouterCertsDegraded after the ingress certificate is replaced, url: "https://github.com/okd-project/okd/issues/188"}

tests:
  base:
    objects:
      IngressController openshift-ingress-operator/default: {spec: {defaultCertificate: {name: wildcard}}}
      ClusterOperator authentication:
        status: {conditions: [{type: Degraded, status: "True", reason: RouterCerts_MalformedRouterCertsPEM, message: "RouterCertsDegraded: certificates could not be parsed"}]}
  fires:
    - name: not PEM
      subject: Secret openshift-ingress/wildcard
    - name: the router cannot load the key
      objects:
        ClusterOperator authentication: null
        Deployment openshift-ingress/router-default: {spec: {selector: {matchLabels: {app: router}}}}
        Pod openshift-ingress/router-default-a:
          metadata:
            labels: {app: router}
            ownerReferences: [{kind: Deployment, apiVersion: apps/v1, name: router-default, controller: true}]
          status: {phase: Running, conditions: [{type: Ready, status: "False"}]}
      logs:
        openshift-ingress/router-default-a/router: >-
          unable to load SSL private key from PEM file '/var/lib/haproxy/router/certs/default.pem'
  silent:
    - name: the stock certificate, not yet made
      objects:
        IngressController openshift-ingress-operator/default: {spec: {defaultCertificate: null}}
    - name: its certificate loads
      objects:
        ClusterOperator authentication:
          status:
            conditions:
              - type: Degraded
                status: "True"
                reason: OAuthServerDeployment_UnavailablePod
                message: "RouterCertsDegraded: certificates could not be parsed"
