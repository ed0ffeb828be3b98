id: mco.pool-paused
title: A paused pool keeps its nodes from updating
severity: warning
confidence: proven
is: pool-stalled

for: MachineConfigPool
let:
  pending: object.spec.configuration.name != object.status.configuration.name || object.status.updatedMachineCount < object.status.machineCount
  operator: ref('ClusterOperator', 'machine-config')
  refusal: operator.status.conditions.filter(c, contains(c, name(object)) && matches(c, r'is paused and can ?not sync'))
  skew: >-
    [operator, ref('ClusterOperator', 'kube-apiserver')].map(o, condition(o, 'Upgradeable'))
    .filter(c, c.status == 'False' && contains(c.reason, ['KubeletSkew', 'KubeletMinorVersion']))
  expiring: ifCollected(alerts('MachineConfigControllerPausedPoolKubeletCA'))
when:
  - object.spec.paused == true
  - object.status.machineCount > 0
  - pending || updating()
adjust:
  - {when: size(refusal) > 0 || size(expiring) > 0, severity: error}
  - {when: size(skew) > 0, severity: warning}
  # A canary or control-plane-only update pauses pools on purpose, for days at most.
  - when: "!pending || (name(object) != 'master' && (updating() || within(condition(object, 'Updated'), '7d')))"
    severity: info
affects: ["size(refusal) > 0 ? operator : null"]
echoes: ['KubeletMinorVersion|KubeletSkew|[Kk]ubelet minor version|kubelet version skew']
cite: [refusal.take(1), object.spec.paused, "pending ? condition(object, 'Updating') : null", skew, expiring.take(1)]
since: condition(object, 'Updated')

summary: >-
  {{ object }} is paused, so its {{ plural(object.status.machineCount, 'node') }} will not
  {{ pending ? 'get ' + first(object.spec.configuration.name, 'the pending config') : 'take part in the update that is under way' }}.
explanation: >-
  A paused pool still renders new configs, but gives them to no node. That is how canary and control-plane-only updates are done. If
  it is forgotten, the cluster reports an update as complete while these nodes run the old release, and further minor updates are
  blocked. A paused master pool stops an update from finishing.
versions: Before 4.13 a pause also holds back the rotated kubelet CA, and logs and exec fail on those nodes once the old one expires.
remedy: Unpause the pool, unless the pause is part of a plan.
commands:
  - run: oc patch {{ cli(object) }} --type merge -p '{"spec":{"paused":false}}'
    note: Unpause the pool, only if the pause is not part of a plan
warning: The pool's nodes then drain and reboot in turn.
verify:
  run: oc get {{ cli(object) }}
  expect: The pool is updating, by a node about every ten minutes.
  within: 5m
references:
  - {title: "How the kubelet's CA is renewed, and what a pause does to it", url: "https://access.redhat.com/articles/5651701", when: "compareVersions(version(), '4.13.0-0') < 0"}
  - {title: Runbook for a pool that stays paused, url: "https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerPausedPoolKubeletCA.md"}

tests:
  base:
    objects:
      MachineConfigPool worker:
        spec: {paused: true, configuration: {name: rendered-worker-2b}}
        status:
          machineCount: 3
          configuration: {name: rendered-worker-1a}
          conditions: [{type: Updated, status: "False", lastTransitionTime: now-40d}]
  fires:
    - name: forgotten
      severity: warning
      says: [rendered-worker-2b]
    - name: paused for an update that is under way
      objects:
        ClusterVersion version:
          status: {history: [{state: Partial, version: 4.14.2}, {state: Completed, version: 4.14.1}]}
      severity: info
      says: [is paused]
    - name: it keeps a certificate from the nodes
      alerts: [{alertname: MachineConfigControllerPausedPoolKubeletCA}]
      severity: error
    - name: its kubelets are too old for the next update
      objects:
        MachineConfigPool worker: {status: {conditions: [{type: Updated, status: "False", lastTransitionTime: now-1d}]}}
        ClusterOperator kube-apiserver:
          status: {conditions: [{type: Upgradeable, status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}]}
      severity: warning
  silent:
    - name: nothing is pending
      objects:
        MachineConfigPool worker: {spec: {configuration: {name: rendered-worker-1a}}}
    - name: a rollout that is not paused
      objects:
        MachineConfigPool worker: {spec: {paused: false}}
    - name: a pool with no nodes
      objects:
        MachineConfigPool worker: {status: {machineCount: 0}}
