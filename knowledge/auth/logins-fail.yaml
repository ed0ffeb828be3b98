id: auth.logins-fail
title: The OAuth server cannot use an identity provider
severity: error
confidence: likely
is: auth

for: cluster
logs:
  failed:
    pattern: '(Error authenticating |AuthenticationError: |Error getting access token).*(LDAP Result Code|x509: |dial tcp|_client|invalid_grant|[Tt]imeout)'
    namespace: openshift-authentication
let:
  lines: hits(failed).filter(l, within(l, '1h'))
  oauth: ref('OAuth', 'cluster')
  providerName: capture(lines, r'with provider "([^"]+)"')
  provider: first(oauth.spec.identityProviders.find(p, p.name == providerName), oauth.spec.identityProviders.find(p, p.openID != null), null)
  hint: >-
    lines[0].contains('Result Code 49') ? 'The directory refuses the bind DN or its password.'
    : lines[0].contains('x509: ') ? "The provider's certificate does not verify against the configured CA."
    : lines[0].contains('Result Code 200') ? 'The connection to the directory fails. Check its host and port, and whether that port expects ldaps:// or ldap://.'
    : lines[0].contains('_client') ? 'The provider refuses the client ID or secret.' : ''
when:
  - count(lines, '1h') >= 3
unless:
  - failing(ref('ClusterOperator', 'authentication')).contains('failed to apply IDP ')
adjust:
  - {when: "hint == '' || hint.startsWith('The connection') && count(lines, '15m') < 3", severity: warning}
subjects:
  - oauth
  - ref('Secret', 'openshift-config', first(provider.ldap.bindPassword.name, provider.openID.clientSecret.name, null))
  - ref('ConfigMap', 'openshift-config', first(provider.ldap.ca.name, provider.openID.ca.name, null))
  - lines.map(l, workload(l.writer))
cite: [lines]

summary: "{{ plural(count(lines, '1h'), 'login') }} failed in the last hour on an error between the OAuth server and the identity provider. {{ hint }}"
explanation: >-
  The operator does not test LDAP binds or client secrets, so it stays healthy while logins fail. A user's wrong password
  is not logged as an error. These lines mean that the OAuth server could not reach, trust or log in to the provider, often
  after a password, secret or certificate expired there.
remedy: Correct the provider's URL, or replace its Secret or CA in openshift-config. The OAuth pods then roll out by themselves.
commands:
  - run: oc get oauth/cluster -o yaml
    note: Read the provider's settings
verify:
  run: oc get pods -n openshift-authentication
  expect: New OAuth pods are ready, and a login through the provider works.
  within: 5m
references:
  - title: Troubleshooting LDAP authentication
    url: https://access.redhat.com/articles/6990472
    when: lines.contains('LDAP')
  - {title: Configuring identity providers, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/authentication_and_authorization/index#understanding-identity-provider"}

tests:
  base:
    logs:
      openshift-authentication/oauth-openshift-a/oauth-openshift: >-
        now-5m 4x Error authenticating "ann" with provider "corp": LDAP Result Code 49 "Invalid Credentials"
  fires:
    - name: the bind password expired
      says: ["4 logins", bind DN]
    - name: the directory drops connections
      logs:
        openshift-authentication/oauth-openshift-a/oauth-openshift: >-
          now-5m 4x Error authenticating "ann" with provider "corp": LDAP Result Code 200 "Network Error": EOF
      says: [connection to the directory fails]
      severity: error
    - name: a few timeouts, with no clear cause
      logs:
        openshift-authentication/oauth-openshift-a/oauth-openshift: >-
          now-5m 4x Error authenticating "ann" with provider "corp": i/o timeout
      severity: warning
  silent:
    - name: a single failure
      logs:
        openshift-authentication/oauth-openshift-a/oauth-openshift: >-
          Error authenticating "ann" with provider "corp": LDAP Result Code 200 "Network Error": EOF
    - name: the operator has already rejected the provider
      objects:
        ClusterOperator authentication:
          status: {conditions: [{type: Degraded, status: "True", message: "failed to apply IDP corp config: no such host"}]}
