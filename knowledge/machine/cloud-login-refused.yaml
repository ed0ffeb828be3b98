id: machine.cloud-login-refused
title: The cloud refuses the cluster's credentials
severity: error
confidence: likely
is: credentials
supersedes: [machine.credentials-not-provisioned]

for: cluster
logs:
  refused: {use: cloudLoginRefused}
let:
  words: cloudLoginRefused()
  homes: >-
    ['cloud-credential-operator', 'machine-api', 'cloud-controller-manager', 'cluster-csi-drivers', 'image-registry', 'ingress-operator']
    .map(n, 'openshift-' + n)
  lines: ifCollected(hits(refused)).filter(l, ns(l.writer) in homes && count(l, '30m') >= 3)
  machines: >-
    ifCollected(list('Machine')).filter(m, (m.status.conditions + m.status.providerStatus.conditions + [m.status.errorMessage]).matches(words))
  # The authentication operator quotes the same errors from an identity provider.
  reported: >-
    (ifCollected(list('CredentialsRequest.cloudcredential.openshift.io')).flatMap(r, r.status.conditions.filter(c, c.status == 'True'))
    + machines.flatMap(m, m.status.conditions + m.status.providerStatus.conditions + [m.status.errorMessage])
    + ifCollected(list('ClusterOperator')).filter(o, name(o) != 'authentication').flatMap(o, failing(o))).filter(c, c.matches(words))
  root: >-
    ref('Secret', 'kube-system', {'AWS': 'aws-creds', 'Azure': 'azure-credentials', 'GCP': 'gcp-credentials'}[platform()])
  isManual: ref('CloudCredential.operator.openshift.io', 'cluster').spec.credentialsMode == 'Manual'
  operator: ref('ClusterOperator', 'cloud-credential')
when:
  - size(reported) > 0 || size(lines) > 0
adjust:
  - {when: "size(reported) == 0 && size(distinct(lines.map(l, ns(l.writer)))) < 2", severity: warning}
subjects: ["isManual ? null : root", operator, machines.take(2), "lines.take(3).map(l, workload(l.writer))"]
echoes: ['AuthFailure|InvalidClientTokenId|SignatureDoesNotMatch|InvalidIdentityToken|InvalidAccessKeyId|AADSTS7|Invalid JWT Signature|credentials requests are failing to sync']
cite: [reported.take(2), lines]

summary: The cloud no longer accepts the cluster's credentials, so Machines, volumes, load balancers and DNS records cannot be changed.
explanation: >-
  An access key was deleted or disabled, a service principal's secret reached its end date, or the cloud can no longer
  verify the cluster's tokens. What already runs keeps running, so the fault often shows only at a scale-up or an update.
remedy: >-
  {{ isManual ? 'Renew the credentials in the Secret of each component, or repair the OIDC provider that the cloud checks tokens against.'
  : 'Put valid credentials in the root Secret in kube-system. The credential operator passes them on to the components.' }}
  Then delete any Machine that has Failed.
commands:
  - run: oc get credentialsrequests -n openshift-cloud-credential-operator
    note: List the components that use cloud credentials
  - run: oc edit {{ cli(root) }}
    when: "!isManual"
    note: Put valid credentials in the root Secret, each value in base64
warning: Deleting a Machine destroys its instance. For a control-plane Machine, follow the procedure for replacing an etcd member instead.
verify:
  run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  expect: Each Machine is Running and has a node.
  within: 20m
references:
  - title: The AWS access key of the cloud credentials has expired
    url: https://access.redhat.com/solutions/4284011
    when: platform() == 'AWS'
  - {title: Short-lived credentials in manual mode, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/authentication_and_authorization/index#cco-short-term-creds", when: isManual}
  - {title: The root Secret of each cloud, url: "https://github.com/openshift/cloud-credential-operator#credentials-root-secret-formats"}

tests:
  base:
    objects:
      Infrastructure cluster: {status: {platformStatus: {type: Azure}}}
      Pod openshift-machine-api/controllers: {}
  fires:
    - name: an expired client secret
      logs:
        openshift-machine-api/controllers/machine-controller: "9x AADSTS7000222: The provided client secret keys for app are expired."
      subject: Secret kube-system/azure-credentials
      severity: warning
    - name: a Machine reports it
      objects:
        Machine openshift-machine-api/worker-a: {status: {conditions: [{type: InstanceExists, status: Unknown, message: "Failed to check if machine exists: AuthFailure"}]}}
      severity: error
  silent:
    - name: an identity provider's secret
      objects:
        Pod openshift-authentication/oauth: {}
      logs:
        openshift-authentication/oauth/oauth-openshift: "9x AADSTS7000222: The provided client secret keys for app are expired."
