id: network.user-network-missing
title: A namespace's primary user-defined network is incomplete
severity: warning
confidence: proven
is: configuration
tags: [ovn]
supersedes: [generic.pod-not-starting]

for: Pod
let:
  refusal: warnings(object, '30m').find(e, e.contains('invalid primary network state for namespace'))
  networks: ifCollected(list('UserDefinedNetwork.k8s.ovn.org', ns(object)))
when:
  - waitsForNetwork(object)
  - refusal != null
group: ns(object)
subjects: ["ref('Namespace', ns(object))", networks, workload(object), object]
affects: [workload(object), object]
cite: [refusal, "networks.flatMap(n, failing(n))"]

summary: No pod starts in {{ ns(object) }}, because it lacks either its primary user-defined network or the label that goes with one.
explanation: >-
  A primary network needs both the label k8s.ovn.org/primary-user-defined-network on the namespace and a valid
  UserDefinedNetwork or ClusterUserDefinedNetwork. The label can be set only when the namespace is created, and cannot be removed.
versions: 4.18 and later.
remedy: Create or correct the network. If the label is what is wrong, make the namespace anew.
commands:
  - run: oc get userdefinednetworks -n {{ ns(object) }} -o yaml
    note: Read the namespace's networks
warning: Deleting the namespace deletes everything in it, including its volume claims.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: Primary networks, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/latest/html/multiple_networks/primary-networks"}

tests:
  base:
    objects:
      Pod shop/api: {status: {phase: Pending}}
      Event shop/e:
        {type: Warning, reason: ErrorReconcilingPod, lastTimestamp: now-1m, involvedObject: {kind: Pod, namespace: shop, name: api},
         message: 'invalid primary network state for namespace "shop"'}
  fires:
    - {name: a label without a network, subject: Namespace shop}
  silent:
    - name: the network came
      objects:
        Pod shop/api: {status: {phase: Running}}
    - name: the pod waits for something else
      objects:
        Event shop/e: {message: failed to get pod annotation}
