id: certificate.ingress-untrusted
title: The cluster does not trust the routers' certificate
severity: error
confidence: likely
is: certificate

for: cluster
let:
  controller: defaultIngressController()
  secret: routerSecretOf(controller)
  chain: certificates(secret.data['tls.crt'])
  proxy: ref('Proxy', 'cluster')
  complaints: >-
    routeComplaints().filter(c,
    c.matches(r'(RouterCerts|RouteEndpoint|RouteCheck|RouteHealth|RouteStatus|canary)[^\n]*signed by unknown authority'))
when:
  - size(complaints) > 0
unless:
  # With the stock certificate and a proxy, it is the proxy's own certificate that clients see.
  - controller.spec.defaultCertificate == null && proxy.spec.httpsProxy.startsWith('http') && !complaints.contains('RouterCerts')
adjust:
  - {when: "complaints.all(c, within(c, '5m'))", severity: info}
subjects: [secret, controller, proxy, "ref('ConfigMap', 'openshift-config', first(proxy.spec.trustedCA.name, null))"]
affects: ["routeUsers()"]
echoes: ['\.apps\.[^\n]*signed by unknown authority']
cite: [complaints.take(2), "routerCertificate(controller, secret)", proxy.spec.trustedCA]

summary: >-
  Operators cannot trace the certificate that routes are served with to an authority that they trust.
  {{ size(chain) > 0 ? secret + ' holds ' + plural(chain, 'certificate') + ', ending in one issued by ' + chain[-1].issuer + '.' : '' }}
  {{ proxy.metadata != null && first(proxy.spec.trustedCA.name, null) == null ? 'The Proxy names no trustedCA.' : '' }}
explanation: >-
  The authentication, console and ingress operators call their own routes. They trust the system's authorities and the
  bundle that the Proxy's `trustedCA` names, even where there is no proxy. A private root must be in that bundle, and every
  intermediate must follow the certificate in the Secret. A load balancer that ends TLS itself gives the same error.
remedy: Put the full chain, leaf first, in the Secret, and add the root to the cluster's trusted bundle.
commands:
  - run: oc get proxy cluster -o jsonpath='{.spec.trustedCA.name}'
    note: See which ConfigMap holds the trusted authorities; if it names one, add the root to that
  - run: oc create configmap custom-ca -n openshift-config --from-file=ca-bundle.crt=root-ca.pem
    when: size(proxy.spec.trustedCA.name) == 0
    note: Otherwise create one, from a local file root-ca.pem
  - run: oc patch proxy cluster --type merge -p '{"spec":{"trustedCA":{"name":"custom-ca"}}}'
    when: size(proxy.spec.trustedCA.name) == 0
    note: Make the cluster trust the new ConfigMap
warning: If the Proxy already names a bundle, add to that one instead. Changing it may reboot the nodes.
verify:
  run: oc get clusteroperator ingress authentication console
  expect: All three are available, and none is degraded.
  within: 20m
references:
  - {title: RouterCertsDegraded over an unknown authority, url: "https://access.redhat.com/solutions/4542531"}
  - {title: Configuring a custom PKI, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/configuring_network_settings/index#nw-proxy-configure-object_configuring-a-custom-pki"}
  - {title: Authentication degrades after the ingress certificate is replaced, url: "https://github.com/okd-project/okd/issues/1106"}

tests:
  base:
    objects:
      IngressController openshift-ingress-operator/default: {spec: {defaultCertificate: {name: wildcard}}}
      Proxy cluster: {spec: {trustedCA: {name: ""}}}
      ClusterOperator console:
        status: {conditions: [{type: Available, status: "False", message: "RouteHealthAvailable: failed to GET route: x509: certificate signed by unknown authority"}]}
  fires:
    - name: a private authority
      says: [names no trustedCA]
    - name: the new authority is still being handed out
      objects:
        ClusterOperator console:
          status:
            conditions:
              - type: Available
                status: "False"
                message: "RouteHealthAvailable: failed to GET route: x509: certificate signed by unknown authority"
                lastTransitionTime: now-2m
      severity: info
  silent:
    - name: a proxy that signs traffic anew
      objects:
        IngressController openshift-ingress-operator/default: {spec: {defaultCertificate: null}}
        Proxy cluster: {spec: {httpsProxy: "http://proxy.example.com:3128"}}
    - name: the route times out
      objects:
        ClusterOperator console:
          status:
            conditions:
              - {type: Available, status: "False", message: "RouteHealthAvailable: failed to GET route: context deadline exceeded"}
