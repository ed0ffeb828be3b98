id: network.config-invalid
title: The network operator rejects its configuration
severity: error
confidence: proven
is: configuration

for: [ClusterOperator, Network.operator.openshift.io]
let:
  refusal: condition(object, 'Degraded')
  group: "refusal.reason == 'InvalidClusterConfig' ? 'config' : 'operator'"
when:
  - name(object) in ['network', 'cluster'] && isTrue(object, 'Degraded')
  - refusal.reason in ['InvalidOperatorConfig', 'InvalidClusterConfig']
group: "'network'"
subjects:
  - "group == 'config' ? ref('Network.config.openshift.io', 'cluster') : ref('Network.operator.openshift.io', 'cluster')"
  - ref('Network.operator.openshift.io', 'cluster')
  - ref('ClusterOperator', 'network')
cite: [refusal]
since: refusal

summary: The network operator refuses the configuration in network.{{ group }}.openshift.io/cluster, and applies nothing until it is corrected.
explanation: >-
  Most network settings, such as the service network, the plugin, its MTU and its ports, cannot be changed by a plain edit
  after the install. The operator keeps the running network as it was, but stops reconciling, which also holds up updates.
remedy: Undo the change that the message names. The last accepted configuration is in the ConfigMap applied-cluster.
commands:
  - run: oc get configmap applied-cluster -n openshift-network-operator -o yaml
    note: Read the last accepted configuration
  - run: oc edit {{ 'network.' + group + '.openshift.io/cluster' }}
    note: Undo the change
verify:
  run: oc get clusteroperator network
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - title: Changing the cluster's MTU
    url: https://access.redhat.com/solutions/5307301
    when: contains(refusal, 'MTU')
  - {title: The network operator's configuration, url: "https://github.com/openshift/cluster-network-operator#unsafe-changes"}

tests:
  fires:
    - name: an unsafe change
      objects:
        ClusterOperator network:
          status: {conditions: [{type: Degraded, status: "True", reason: InvalidOperatorConfig, message: "Not applying unsafe configuration change: cannot change ServiceNetwork"}]}
      says: [cannot change ServiceNetwork, network.operator.openshift.io]
  silent:
    - name: a hung rollout
      objects:
        ClusterOperator network: {status: {conditions: [{type: Degraded, status: "True", reason: RolloutHung}]}}
    - name: the configuration has been accepted since
      objects:
        ClusterOperator network:
          status:
            conditions:
              - type: Degraded
                status: "False"
                reason: InvalidOperatorConfig
                message: "Not applying unsafe configuration change: cannot change ServiceNetwork"
