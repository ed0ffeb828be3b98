id: network.plugin-crashing
title: A pod of the network plugin keeps crashing
severity: error
confidence: likely
is: network
supersedes: [generic.crash-loop]

for: Pod
let:
  crashing: containers(object).filter(c, !c.ready && c.restartCount >= 3 && c.state.terminated.exitCode != 0)
  # The side containers exit when the main one does, and say little.
  main: first(crashing.find(c, c.name in ['ovnkube-controller', 'ovnkube-node', 'ovnkube-master', 'sdn']), crashing[0])
  node: ref('Node', object.spec.nodeName)
  isCutOff: condition(node, 'Ready').contains('NetworkPluginNotReady')
when:
  - ns(object) in ['openshift-ovn-kubernetes', 'openshift-sdn', 'openshift-multus']
  - object.spec.hostNetwork == true && object.metadata.deletionTimestamp == null
  - size(crashing) > 0
unless:
  - condition(node, 'Ready').status == 'Unknown'
adjust:
  - {when: "within(object, '10m') && (installing() || updating())", severity: info}
subjects: [workload(object), object]
affects: ["ref('ClusterOperator', 'network')", "isCutOff ? node : null"]
echoes: [NetworkPluginNotReady, 'failed to (create|destroy) (pod )?network (for pod )?sandbox', readinessindicatorfile]
cite:
  - first(lastWords(object, main.name), lastLine(object, main.name))
  - main.lastState.terminated.message
  - first(main.state.waiting.reason, main.restartCount)
  - errors(object, '30m').take(2)
  - "isCutOff ? condition(node, 'Ready') : null"

summary: >-
  Container {{ main.name }} of the network plugin, {{ workload(object) }}, keeps exiting on
  {{ brief(siblings.map(p, p.spec.nodeName)) }}. New pods may get no network until it runs.
explanation: >-
  The plugin's pods wire up every other pod. While one is down on a node, new pods there stay in ContainerCreating, and
  after a reboot the node stays NotReady. The crashed run's last error usually names the cause: the host's network, the
  way to the API server, or an object that the plugin cannot process.
remedy: Correct what the log complains of, then delete the pod so that it starts afresh.
commands:
  - run: oc logs {{ cli(object) }} -c {{ main.name }} --previous
    note: Read why it exits
  - run: oc delete {{ cli(object) }}
    note: Delete the pod so that it starts at once, after the cause is corrected
warning: No pod can start on the node while its network pod restarts.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
collect:
  - run: oc adm must-gather -- gather_network_logs
    note: The network logs and databases may show why it exits
references:
  - title: ovnkube-controller is in CrashLoopBackOff
    url: https://access.redhat.com/solutions/7103888
    when: main.name == 'ovnkube-controller'
  - title: Runbook for a node without a running OVN-Kubernetes pod
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/NodeWithoutOVNKubeNodePodRunning.md

tests:
  base:
    objects:
      Pod openshift-ovn-kubernetes/ovnkube-node-a:
        spec: {nodeName: worker-0, hostNetwork: true}
        status:
          containerStatuses:
            - {name: ovn-controller, ready: false, restartCount: 4}
            - {name: ovnkube-controller, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-a/ovnkube-controller/previous: "F0601 11:58:00.000000 1 ovnkube.go:130] error waiting for node readiness"
  fires:
    - {name: the main container is quoted, says: [Container ovnkube-controller, worker-0, error waiting for node readiness]}
    - name: a new pod during an update
      objects:
        Pod openshift-ovn-kubernetes/ovnkube-node-a: {metadata: {creationTimestamp: now-5m}}
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
  silent:
    - name: the status is stale because the node is down
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: Unknown}]}}
    - name: a crashing host-network pod that is no network plugin
      objects:
        Pod openshift-ovn-kubernetes/ovnkube-node-a: null
        Pod openshift-monitoring/ovnkube-node-a:
          spec: {nodeName: worker-0, hostNetwork: true}
          status:
            containerStatuses:
              - {name: ovn-controller, ready: false, restartCount: 4}
              - {name: ovnkube-controller, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}
      logs:
        openshift-ovn-kubernetes/ovnkube-node-a/ovnkube-controller/previous: ""
        openshift-monitoring/ovnkube-node-a/ovnkube-controller/previous: >-
          F0601 11:58:00.000000 1 ovnkube.go:130] error waiting for node readiness
    - name: the pod is being deleted
      objects:
        Pod openshift-ovn-kubernetes/ovnkube-node-a: {metadata: {deletionTimestamp: now-1m}}
    - name: its containers run again
      objects:
        Pod openshift-ovn-kubernetes/ovnkube-node-a:
          status:
            containerStatuses:
              - {name: ovn-controller, ready: true, restartCount: 4}
              - {name: ovnkube-controller, ready: true, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}
