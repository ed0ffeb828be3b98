id: cvo.updates-not-retrieved
title: The cluster cannot learn which updates are available
severity: info
confidence: proven
is: advice

for: ClusterVersion
let:
  failure: condition(object, 'RetrievedUpdates')
  isChannel: failure.reason == 'VersionNotFound'
  isMirrored: size(first(list('ImageContentSourcePolicy.operator.openshift.io'), list('ImageDigestMirrorSet.config.openshift.io'), [])) > 0
when:
  - failure.status == 'False' && failure.reason != 'NoChannel'
adjust:
  # A disconnected cluster is expected to fail here, unless it was given an update service of its own.
  - when: "!isChannel && !within(failure, '1h') && (contains(failure, 'x509') && !isMirrored || object.spec.upstream != null && !contains(object.spec.upstream, 'openshift.com'))"
    severity: warning
echoes: [CannotRetrieveUpdates]
cite: [failure, "isChannel ? object.spec.channel : object.spec.upstream", "alerts('CannotRetrieveUpdates')"]
since: failure

summary: >-
  No updates are offered, because {{ isChannel ? 'the channel does not list the version that the cluster runs' : 'the update service gives no usable answer' }}.
explanation: >-
  The cluster version operator asks an update service which releases follow its own in the chosen channel. That fails on a disconnected
  cluster, behind a proxy whose CA it does not trust, and for a version that the channel lacks, such as a nightly or a release that
  has not reached `stable` yet. Nothing that runs is affected.
remedy: >-
  {{ isChannel ? 'Choose a channel that holds this version, or wait until it is promoted.'
  : 'Let the cluster reach and trust the update service, through the Proxy object and its trusted CA. On a disconnected cluster, run a local update service or clear the channel.' }}
commands:
  - run: oc adm upgrade
    note: Read the error, and see the channel
verify:
  run: oc adm upgrade
  expect: The output no longer says that updates cannot be retrieved.
  within: 10m
references:
  - title: The cluster version operator of early releases ignores the cluster's proxy
    url: https://access.redhat.com/solutions/4631541
    when: size(ref('Proxy.config.openshift.io', 'cluster').spec.httpsProxy) > 0
  - {title: "Why updates are not retrieved, reason by reason", url: "https://github.com/openshift/enhancements/blob/master/dev-guide/cluster-version-operator/user/status.md#retrievedupdates"}

tests:
  base:
    objects:
      ClusterVersion version:
        status:
          conditions: [{type: RetrievedUpdates, status: "False", reason: RemoteFailed, message: "Unable to retrieve available updates: dial tcp: i/o timeout"}]
  fires:
    - {name: disconnected, severity: info, says: [i/o timeout]}
    - name: its own update service is not trusted
      objects:
        ClusterVersion version:
          spec: {upstream: "https://updates.example.com/graph"}
          status: {conditions: [{type: RetrievedUpdates, status: "False", reason: RemoteFailed, message: "x509: certificate signed by unknown authority"}]}
      severity: warning
      says: [x509]
  silent:
    - name: the channel was cleared
      objects:
        ClusterVersion version: {status: {conditions: [{type: RetrievedUpdates, status: "False", reason: NoChannel}]}}
