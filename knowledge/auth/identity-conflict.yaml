id: auth.identity-conflict
title: A user cannot log in because the name belongs to another identity
severity: warning
confidence: proven
is: configuration

for: cluster
logs:
  claimed: {pattern: 'user "(?<user>[^"]+)" cannot be claimed by identity', namespace: openshift-authentication}
let:
  lines: hits(claimed).filter(l, within(l, '1h'))
when:
  - count(lines, '1h') >= 2
subjects: ["ref('OAuth', 'cluster')", "lines.map(l, ref('User.user.openshift.io', l.user))"]
cite: [lines]

summary: Logins of {{ brief(distinct(lines.map(l, l.user))) }} are refused, because the user name is already mapped to another identity.
explanation: >-
  With the default mappingMethod, claim, a user name belongs to the first identity that logged in with it. Renaming a
  provider, or adding a second one with the same people, makes new identities that cannot take those names.
remedy: Set the provider's mappingMethod to add if both are the same person, or delete the old Identity and its User.
commands:
  - run: oc get user {{ lines[0].user }} -o yaml
    note: See which identity the user belongs to
  - run: oc get users,identities -o yaml > users.yaml
    note: Save the users and identities before deleting any
warning: With mappingMethod add, anyone who holds that name at either provider becomes that user. A user who is made again inherits the role bindings of that name.
verify:
  expect: The user can log in.
  within: 5m
references:
  - {title: One user's login fails with error 500, url: "https://access.redhat.com/solutions/5525831"}
  - {title: Configuring identity providers, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/authentication_and_authorization/index#understanding-identity-provider"}

tests:
  fires:
    - name: after a provider was renamed
      logs:
        openshift-authentication/oauth-openshift-a/oauth-openshift: 'now-5m 2x user "ann" cannot be claimed by identity "new:ann" because it is already mapped to [old:ann]'
      says: [Logins of ann]
  silent:
    - name: last week
      logs:
        openshift-authentication/oauth-openshift-a/oauth-openshift: 'now-7d 2x user "ann" cannot be claimed by identity "new:ann"'
