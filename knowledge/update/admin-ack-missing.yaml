id: update.admin-ack-missing
title: An administrator has not acknowledged the changes in this release
severity: error
confidence: proven
is: update-blocked
verdict: blocked

for: ClusterVersion
let:
  isMinor: isMinorUpdate()
  prefix: "'ack-' + semver(updateSource()).stream + '-'"
  gates: ref('ConfigMap', 'openshift-config-managed', 'admin-gates')
  acks: ref('ConfigMap', 'openshift-config', 'admin-acks')
  said: object.status.conditions.filter(c, c.status == 'False' && startsWith(c.type, 'Upgradeable') && contains(c.reason, 'AdminAckRequired'))
  known: table('removed-apis').filter(r, startsWith(r.ack, prefix))
  gated: gates.data.filter(k, startsWith(k, prefix))
  # A gate arrives with a patch release, so an early one lacks it until it has been updated to a supported starting point.
  missing: first(gated, distinct(known.map(r, r.ack)), []).filter(k, acks.data[k] != 'true')
  isShown: size(said) > 0 || (size(gated) > 0 && acks.metadata != null)
  patch: >-
    '{"data":{' + join(missing.map(k, '"' + k + '":"true"'), ',') + '}}'
when:
  - isMinor
  - size(said) > 0 || size(missing) > 0
adjust:
  - {when: "!isShown", verdict: go, severity: info, confidence: possible}
cite: [said.take(1), "missing.map(k, gates.data[k])", "isShown ? null : object.status.desired.version"]

summary: >-
  The update to {{ semver(target).stream }} needs an administrator's acknowledgement{{ size(missing) > 0 ? ', ' + brief(missing) : '' }}{{
  isShown ? ', which has not been given.' : '. The cluster does not ask for it yet, but will unless it has been given.' }}
explanation: >-
  A release that removes APIs or changes behaviour is guarded by a key in the ConfigMap openshift-config-managed/admin-gates. The update is
  refused until that key is "true" in openshift-config/admin-acks.
remedy: Read the gate's article and move whatever is affected. Then give the acknowledgement.
commands:
  - run: oc patch configmap admin-acks -n openshift-config --type merge -p {{ patch }}
    when: size(missing) > 0
    note: Give the acknowledgement, only once all that the article asks for is done
warning: An update that was already requested starts as soon as the acknowledgement is given.
verify:
  run: oc adm upgrade
  expect: The output no longer gives this reason under Upgradeable=False.
  within: 10m
references:
  - {title: The gate's article, url: "{{ first(capture(said + missing.map(k, gates.data[k]), r'https://[^\\s,]*[^\\s,.]'), known[0].url) }}"}
  - {title: Navigating Kubernetes API deprecations and removals, url: "https://access.redhat.com/articles/6955985"}
  - {title: How an update waits for an acknowledgement, url: "https://github.com/openshift/enhancements/blob/master/enhancements/update/upgrades-blocking-on-ack.md"}

tests:
  base:
    update_to: 4.16.10
    objects:
      ClusterVersion version: {status: {desired: {version: 4.15.30}, history: [{state: Completed, version: 4.15.30}]}}
      ConfigMap openshift-config-managed/admin-gates:
        data: {ack-4.15-kube-1.29-api-removals-in-4.16: "See https://access.redhat.com/articles/7031404.", ack-4.13-old: Of another minor version.}
      ConfigMap openshift-config/admin-acks: {}
  fires:
    - {name: not given, verdict: blocked, says: ['{"data":{"ack-4.15-kube-1.29-api-removals-in-4.16":"true"}}', articles/7031404]}
    - name: the gate has not arrived yet
      objects: {ConfigMap openshift-config-managed/admin-gates: null}
      verdict: go
      says: [does not ask for it]
      severity: info
      confidence: possible
  silent:
    - {name: a patch update, update_to: 4.15.35}
    - name: given
      objects: {ConfigMap openshift-config/admin-acks: {data: {ack-4.15-kube-1.29-api-removals-in-4.16: "true"}}}
