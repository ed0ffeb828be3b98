id: network.nmstate-policy-fails
title: A node network configuration policy cannot be applied
severity: error
confidence: proven
is: configuration
tags: [nmstate]
supersedes: [generic.failing-condition]

for: NodeNetworkConfigurationPolicy.nmstate.io
let:
  state: condition(object, 'Degraded')
  enactments: ifCollected(list('NodeNetworkConfigurationEnactment.nmstate.io')).filter(e, name(e).endsWith('.' + name(object)))
  failed: enactments.filter(e, isTrue(e, 'Failing'))
  reasons: failed.map(e, condition(e, 'Failing'))
  nodes: failed.map(e, replace(name(e), '.' + name(object), ''))
when:
  - state.status == 'True' && state.reason != 'NoMatchingNode' || size(failed) > 0
subjects: [object, failed.take(4)]
affects: [enactments]
echoes: ['Link not found|failed to lookup master|failed to find bridge|Insufficient bridge\.network\.kubevirt\.io/']
cite: [reasons.take(2), state]
since: state

summary: >-
  {{ object }} fails{{ size(nodes) > 0 ? ' on ' + brief(nodes) : '' }}, so the interfaces that it describes are not set up.
  {{ reasons.contains('probe') ? 'The change cut the node off, and was rolled back.' : '' }}
explanation: >-
  NMState applies a policy node by node, checks that the gateway, DNS and API still answer, and otherwise rolls back. After
  one failure it skips the remaining nodes. Usual causes are a port that has another name on that node, and one that already
  belongs to br-ex or a bond.
remedy: Correct the policy for the error in the enactment, or narrow its nodeSelector to the nodes that it fits.
commands:
  - run: oc get nodenetworkconfigurationenactments
    note: See on which nodes it fails
  - run: oc edit {{ cli(object) }}
    note: Correct the policy
warning: Deleting a policy does not undo it. Set an interface's state to absent to remove it.
verify:
  run: oc get {{ cli(object) }}
  expect: STATUS is Available.
  within: 10m
references:
  - {title: Troubleshooting NMState policies, url: "https://nmstate.github.io/kubernetes-nmstate/user-guide/103-troubleshooting"}

tests:
  fires:
    - name: a port is missing
      objects:
        NodeNetworkConfigurationPolicy.nmstate.io br1:
          status: {conditions: [{type: Degraded, status: "True", reason: FailedToConfigure, message: 1/3 nodes failed to configure}]}
        NodeNetworkConfigurationEnactment.nmstate.io worker-0.br1:
          status: {conditions: [{type: Failing, status: "True", message: "Ethernet interface ens9 does not exist"}]}
      says: [on worker-0, ens9]
  silent:
    - name: being applied
      objects:
        NodeNetworkConfigurationPolicy.nmstate.io br1: {status: {conditions: [{type: Degraded, status: Unknown, reason: ConfigurationProgressing}]}}
