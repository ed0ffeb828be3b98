id: auth.identity-provider-rejected
title: The authentication operator cannot apply an identity provider
severity: error
confidence: proven
is: configuration

for: [ClusterOperator, Authentication.operator.openshift.io]
logs:
  login: {pattern: 'AuthenticationError: ', namespace: openshift-authentication}
let:
  refusal: >-
    failing(object).find(c, c.contains('failed to apply IDP ')
    || (c.type + ': ' + c.message).matches(r'ConfigObservationDegraded: error validating (secret|config[mM]ap) openshift-config/'))
  oauth: ref('OAuth', 'cluster')
  providerName: capture(refusal, r'failed to apply IDP (.+?) config')
  provider: oauth.spec.identityProviders.find(p, p.name == providerName)
  authority: ref('ConfigMap', 'openshift-config', first(provider.openID.ca.name, provider.ldap.ca.name, provider.keystone.ca.name, null))
  isMisnamed: refusal.contains('certificate is valid for')
  isUntrusted: refusal.contains('x509:') && !isMisnamed
  secret: ref('Secret', 'openshift-config', capture(refusal, r'secret (?:openshift-config/|")([\w.-]+)'))
  configMap: ref('ConfigMap', 'openshift-config', capture(refusal, r'config[mM]ap (?:openshift-config/|")([\w.-]+)'))
when:
  - name(object) in ['authentication', 'cluster']
  - refusal != null
unless:
  # The way out of the cluster is at fault, not the provider's settings.
  - refusal.contains(['proxyconnect tcp', 'server misbehaving', 'read udp'])
classify:
  # Another server may have answered, which a fault in DNS can explain.
  - {when: isMisnamed, is: auth}
group: "'provider'"
subjects:
  - oauth
  - "isUntrusted ? authority : null"
  - secret
  - configMap
  - ref('ClusterOperator', 'authentication')
  - ref('Authentication.operator.openshift.io', 'cluster')
echoes: ['AuthenticationError: ', failed to apply IDP]
cite: [refusal, "hits(login).filter(l, within(l, '1h')).take(1)", provider.openID.issuer]
since: refusal

summary: >-
  {{ providerName == null ? 'An identity provider' : 'The identity provider ' + providerName }} cannot be applied{{
  isUntrusted ? ", because its server's certificate does not verify against " + first(authority, 'the system CAs')
  : isMisnamed ? ', because the server that answers has a certificate for other names' : '' }}.
  Logins through it may fail.
explanation: >-
  The operator reads each provider's Secrets and CA from openshift-config, and for OpenID fetches the issuer's discovery
  document. A missing object or key, a wrong issuer URL, or a CA that does not sign the issuer's current certificate stops
  it. Kubeconfigs with client certificates keep working.
remedy: >-
  {{ isUntrusted ? "Put the CA of the provider's current certificate under the key ca.crt of the ConfigMap that the provider names, and check its URL."
  : isMisnamed ? "Check that the provider's name resolves to the right server from a pod, and that its certificate holds that name."
  : 'Correct the URL, Secret or ConfigMap that the message names.' }}
commands:
  - run: oc set data {{ cli(authority) }} --from-file=ca.crt=ca.pem
    when: isUntrusted
    note: Store the provider's CA, from a local file ca.pem
  - run: oc edit oauth/cluster
    note: Edit the provider, only if a URL or a name in it is wrong
verify:
  run: oc get clusteroperator authentication
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - {title: Configuring identity providers, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/authentication_and_authorization/index#understanding-identity-provider"}

tests:
  base:
    objects:
      OAuth cluster:
        spec: {identityProviders: [{name: sso, openID: {ca: {name: issuer-ca}}}]}
      ClusterOperator authentication:
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: "failed to apply IDP sso config: x509: certificate signed by unknown authority"
  fires:
    - name: the wrong CA
      says: [provider sso, ConfigMap openshift-config/issuer-ca]
    - name: a missing Secret
      objects:
        ClusterOperator authentication:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: >-
                  OAuthServerConfigObservationDegraded: error validating secret openshift-config/users: secret "users" not found
      says: [not found]
    - name: a certificate for other names
      objects:
        ClusterOperator authentication:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: "failed to apply IDP sso config: x509: certificate is valid for a.test, not b.test"
      says: [certificate for other names]
      is: auth
    - name: a refused login is quoted
      logs:
        openshift-authentication/oauth-openshift-a/oauth-openshift: "AuthenticationError: the issuer is not trusted"
      says: [the issuer is not trusted]
  silent:
    - name: the install has not got that far
      objects:
        ClusterOperator authentication:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: 'OAuthServerConfigObservationDegraded: secret "v4-0-config-system-router-certs" not found'
    - name: it is the proxy that fails
      objects:
        ClusterOperator authentication:
          status:
            conditions:
              - {type: Degraded, status: "True", message: "failed to apply IDP sso config: proxyconnect tcp: i/o timeout"}
    - name: another operator lacks a Secret
      objects:
        ClusterOperator authentication: null
        ClusterOperator kube-apiserver:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: >-
                  OAuthServerConfigObservationDegraded: error validating secret openshift-config/users: secret "users" not found
