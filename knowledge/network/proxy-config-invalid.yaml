id: network.proxy-config-invalid
title: The cluster-wide proxy settings or their CA bundle are invalid
severity: error
confidence: proven
is: configuration
tags: [proxy]

for: ClusterOperator
let:
  refusal: condition(object, 'Degraded')
  proxy: ref('Proxy', 'cluster')
  bundle: "refusal.matches(r'(?i)trust|configmap|bundle') ? ref('ConfigMap', 'openshift-config', proxy.spec.trustedCA.name) : null"
when:
  - name(object) == 'network' && isTrue(object, 'Degraded')
  - refusal.reason in ['InvalidProxyConfig', 'TrustBundleValidationFailure'] || refusal.contains('is invalid for proxy')
subjects: [proxy, bundle, object]
affects: ["ref('Network.operator.openshift.io', 'cluster')"]
echoes: [is invalid for proxy]
cite: [refusal, proxy.spec.trustedCA]
since: refusal

summary: The network operator rejects the cluster-wide Proxy, so changes to the proxy and the trusted CAs do not reach the cluster.
explanation: >-
  The operator checks the proxy URLs, the noProxy list and the readiness endpoints. It also checks that trustedCA names a
  ConfigMap in openshift-config whose key ca-bundle.crt holds PEM certificates. Until all pass, components keep the earlier
  settings and trust bundle.
remedy: Correct the field or the ConfigMap that the message names.
commands:
  - run: oc get {{ cli(bundle) }} -o yaml
    note: Read the ConfigMap of trusted authorities
  - run: oc edit proxy/cluster
    note: Edit the Proxy, only if the fault is in it
warning: An accepted change of the proxy is rolled out to the nodes, and may reboot them.
verify:
  run: oc get clusteroperator network
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - {title: Configuring the proxy and a custom PKI, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/configuring_network_settings/index#nw-proxy-configure-object_configuring-a-custom-pki"}

tests:
  base:
    objects:
      Proxy cluster: {spec: {trustedCA: {name: corp-ca}}}
      ClusterOperator network:
        status:
          conditions: [{type: Degraded, status: "True", reason: InvalidProxyConfig, message: ConfigMap "corp-ca" not found}]
  fires:
    - name: the CA bundle is missing
      says: [corp-ca]
      subject: Proxy cluster
  silent:
    - name: accepted
      objects:
        ClusterOperator network: {status: {conditions: [{type: Degraded, status: "False"}]}}
    - name: the Proxy has been accepted since
      objects:
        ClusterOperator network:
          status:
            conditions: [{type: Degraded, status: "False", reason: InvalidProxyConfig, message: ConfigMap "corp-ca" not found}]
    - name: degraded by a slow rollout
      objects:
        ClusterOperator network:
          status: {conditions: [{type: Degraded, status: "True", reason: RolloutHung, message: ConfigMap "corp-ca" not found}]}
