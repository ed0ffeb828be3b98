id: mco.node-in-two-pools
title: A node matches pools that cannot be combined
severity: warning
confidence: proven
is: configuration

for: Node
logs:
  ambiguous: {pattern: 'node (?<node>\S+) (belongs to \d+ custom roles|has both master role and custom role)', namespace: openshift-machine-config-operator, pod: machine-config-controller-*}
let:
  pools: list('MachineConfigPool').filter(p, !(name(p) in ['master', 'worker']) && selects(p.spec.nodeSelector, object))
  master: hasRole(object, 'master')
  refusals: ifCollected(hits(ambiguous)).filter(l, l.node == name(object))
  isUnmanaged: size(pools) > 1 || refusals.exists(l, within(l, '2h'))
when:
  - size(pools) > 1 || (master && size(pools) == 1)
adjust:
  - {when: "!isUnmanaged", severity: info}
group: brief(pools)
subjects: [object, pools]
cite: [refusals.take(1), "pools.map(p, p.spec.nodeSelector)", "alerts('MCCPoolAlert').take(1)"]

summary: >-
  {{ size(pools) > 1 ? 'The pools ' + brief(pools) + ' all select ' + brief(siblings) + ', so no pool updates it.'
  : 'The pool ' + brief(pools) + ' selects the master ' + brief(siblings)
  + (isUnmanaged ? ', so no pool updates it.' : ', which stays in the master pool and gets none of its config.') }}
explanation: >-
  A node can be in the worker pool and one custom pool, which then wins. With two custom pools the controller cannot choose, and
  leaves the node on its old config through every update. A master that a custom pool selects stays in the master pool, but older
  controllers refuse it in the same way, and log that.
remedy: Remove the label that puts the node in the pool where it does not belong, or narrow that pool's selector.
commands:
  - run: oc get {{ cli(object) }} --show-labels
    note: Show the node's labels
warning: The node reboots if its config changes as a result.
verify:
  run: oc get machineconfigpools
  expect: The machine counts of the pools add up to the number of nodes.
  within: 5m
references:
  - {title: Custom machine config pools, url: "https://access.redhat.com/solutions/5688941"}
  - {title: Runbook for overlapping pools, url: "https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerPoolAlert.md"}

tests:
  base:
    objects:
      Node worker-0: {metadata: {labels: {worker: "", infra: "", gpu: ""}}}
      MachineConfigPool worker: {spec: {nodeSelector: {matchLabels: {worker: ""}}}}
      MachineConfigPool infra: {spec: {nodeSelector: {matchLabels: {infra: ""}}}}
      MachineConfigPool gpu: {spec: {nodeSelector: {matchLabels: {gpu: ""}}}}
  fires:
    - name: two custom pools
      says: [no pool updates it]
    - name: an older controller refuses a master
      objects:
        MachineConfigPool gpu: null
        Node worker-0: {metadata: {labels: {node-role.kubernetes.io/master: ""}}}
      logs:
        openshift-machine-config-operator/machine-config-controller-a/machine-config-controller: node worker-0 has both master role and custom role infra
      says: [no pool updates it]
      severity: warning
    - name: a master with the label of a custom pool
      objects:
        MachineConfigPool gpu: null
        Node worker-0: {metadata: {labels: {node-role.kubernetes.io/master: ""}}}
      severity: info
  silent:
    - name: worker and one custom pool
      objects: {MachineConfigPool gpu: null}
