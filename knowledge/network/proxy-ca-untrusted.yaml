id: network.proxy-ca-untrusted
title: The proxy re-signs TLS connections with a CA that the cluster does not trust
severity: error
confidence: likely
is: configuration
tags: [proxy]

for: Proxy
let:
  # Red Hat's own hosts have public certificates, so an unknown authority is something in between.
  untrusted: r'https://[\w.-]*(openshift\.com|redhat\.(com|io)|quay\.io|amazonaws\.com|azure\.com|googleapis\.com)\S* .{0,80}signed by unknown authority'
  complaints: list('ClusterOperator').flatMap(o, failing(o)).filter(c, c.matches(untrusted))
  pulls: recentWarnings('30m').filter(e, e.reason == 'Failed' && e.matches(untrusted) && about(e).status.phase == 'Pending')
  signs: complaints + pulls + list('ClusterVersion').flatMap(v, v.status.conditions).filter(c, c.matches(untrusted))
when:
  - hasProxyAddress(object)
  - size(signs) > 0
adjust:
  - {when: size(complaints + pulls) == 0, severity: warning}
subjects: [object, "ref('ConfigMap', 'openshift-config', first(object.spec.trustedCA.name, null))"]
echoes: ['(openshift\.com|redhat\.(com|io)|quay\.io|amazonaws\.com|azure\.com|googleapis\.com).*signed by unknown authority']
cite: [signs, object.spec.trustedCA]

summary: Public hosts present a certificate from an unknown authority, so the proxy probably re-signs TLS with a CA that is not in trustedCA.
explanation: >-
  A proxy that inspects TLS issues its own certificate for each host. Its CA must be in the ConfigMap that the Proxy's
  trustedCA names, from where it is handed to nodes and operators. The fault also appears when the proxy's CA is renewed.
remedy: Add the proxy's CA to the key ca-bundle.crt of a ConfigMap in openshift-config, and name that in spec.trustedCA.
commands:
  - run: oc edit proxy/cluster
    note: Name the ConfigMap in spec.trustedCA
warning: A change of the trusted CAs is rolled out to the nodes, and reboots them in older releases.
verify:
  run: oc get clusteroperators
  expect: No operator reports an unknown authority.
  within: 30m
references:
  - {title: Configuring the proxy and a custom PKI, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/configuring_network_settings/index#nw-proxy-configure-object_configuring-a-custom-pki"}

tests:
  base:
    objects:
      Proxy cluster: {spec: {httpsProxy: "http://proxy.lab.test:3128"}}
      ClusterOperator insights:
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Post "https://console.redhat.com/api": x509: certificate signed by unknown authority'
  fires:
    - name: a public host
      says: [console.redhat.com]
    - name: only the check for updates suffers
      objects:
        ClusterOperator insights: null
        ClusterVersion version:
          status:
            conditions:
              - type: RetrievedUpdates
                status: "False"
                message: 'Post "https://console.redhat.com/api": x509: certificate signed by unknown authority'
      severity: warning
  silent:
    - name: a host of the site
      objects:
        ClusterOperator insights: null
        ClusterOperator console:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: 'Get "https://console.apps.lab.test": x509: certificate signed by unknown authority'
    - name: the cluster has no proxy
      objects:
        Proxy cluster: {spec: {httpsProxy: null}}
