id: network.pod-not-wired
title: OVN-Kubernetes does not finish connecting new pods
severity: error
confidence: likely
is: network
supersedes: [generic.pod-not-starting]

for: Pod
let:
  refusals: >-
    warnings(object, '30m').filter(e, e.reason == 'FailedCreatePodSandBox' && e.contains(['waiting for OVS port binding',
    'waiting for OVS flows', 'waiting for pod flows', 'failed to get pod annotation']))
  plugin: pods(nodeOf(object)).find(p, name(p).startsWith('ovnkube-node-'))
when:
  - waitsForNetwork(object)
  - size(refusals) > 0
adjust:
  - {when: "within(object, '5m')", severity: info}
group: "'ovn'"
subjects: [workload(plugin), plugin, "ref('Node', object.spec.nodeName)"]
affects: [workload(object), object]
cite: [refusals.take(1), "errors(plugin, '30m').take(2)"]

summary: >-
  OVN-Kubernetes times out while connecting new pods on {{ brief(distinct(siblings.map(p, p.spec.nodeName))) }}, which
  leaves {{ plural(siblings, 'pod') }} without a network.
explanation: >-
  For each pod the OVN controller assigns an address, and ovn-controller on the node then programs its port. A timeout
  waiting for the annotation means that the first step did not happen, and one waiting for the port binding the second.
  The component is overloaded, cut off from its database, or working from stale state.
remedy: Restart the node's ovnkube-node pod. If the fault returns, check the node's load and have its OVN databases rebuilt.
commands:
  - run: oc get pods -n openshift-ovn-kubernetes -l app=ovnkube-node -o wide
    note: Check that the other nodes' network pods are ready
  - run: >-
      oc delete pod -n openshift-ovn-kubernetes -l app=ovnkube-node --field-selector {{ 'spec.nodeName=' + object.spec.nodeName }}
    note: Restart this node's network pod
warning: No pod can start on the node while its network pod restarts.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
collect:
  - run: oc adm must-gather -- gather_network_logs
    note: The OVN databases show which port is not bound
references:
  - {title: A pod's sandbox cannot be created, url: "https://access.redhat.com/solutions/4321791"}
  - {title: Pods time out waiting for the OVS port binding, url: "https://github.com/okd-project/okd/issues/1109"}

tests:
  base:
    objects:
      Pod shop/api: {spec: {nodeName: worker-0}, status: {phase: Pending}}
      Event shop/e:
        {type: Warning, reason: FailedCreatePodSandBox, lastTimestamp: now-1m, involvedObject: {kind: Pod, namespace: shop, name: api},
         message: "failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed)"}
  fires:
    - {name: no port binding, says: [OVS port binding, worker-0], subject: Node worker-0}
    - name: the pod is two minutes old
      objects:
        Pod shop/api: {metadata: {creationTimestamp: now-2m}}
      severity: info
  silent:
    - name: a later try worked
      objects:
        Pod shop/api: {status: {podIP: 10.128.2.9}}
    - name: the sandbox fails for another reason
      objects:
        Event shop/e: {message: "failed to configure pod interface: permission denied"}
