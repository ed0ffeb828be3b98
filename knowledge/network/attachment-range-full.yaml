id: network.attachment-range-full
title: A secondary network has no address left
severity: error
confidence: proven
is: pod-not-starting
tags: [multus]

for: Pod
let:
  refusal: warnings(object, '30m').find(e, e.reason == 'FailedCreatePodSandBox' && e.contains(['Could not allocate IP in range', 'no IP addresses available in range set']))
  network: capture(refusal, r'error adding container to network \\*"([\w./-]+)')
  asked: captureAll(annotation(object, 'k8s.v1.cni.cncf.io/networks'), r'[a-z0-9][\w.-]*')
  definition: ifCollected(list('NetworkAttachmentDefinition.k8s.cni.cncf.io', ns(object))).find(d, name(d) in asked && d.spec.config.contains(network))
when:
  - waitsForNetwork(object)
  - refusal != null && !refusal.contains(['"openshift-sdn', 'failed to run CNI IPAM ADD'])
group: first(network, workload(object))
subjects: [workload(object), object, definition]
cite: [refusal, definition.spec.config]

summary: >-
  The address range of {{ network == null ? 'a secondary network' : 'the network ' + network }} is used up, which keeps {{ plural(siblings, 'pod') }} from starting.
explanation: >-
  Whereabouts records each address in an IPPool, and frees it when the pod is torn down. Pods that vanish with a crashed node
  or a forced deletion leave their entries behind, so a range can be full with few pods running.
remedy: >-
  Compare the pool's entries with the pods that exist. Widen the range if they are real; if not, run the Whereabouts
  reconciler, which the network operator deploys once a Whereabouts network is listed in its additionalNetworks.
commands:
  - run: oc get ippools.whereabouts.cni.cncf.io -n openshift-multus -o yaml
    note: List the addresses that are given out
warning: Freeing an entry that is still in use gives two pods the same address.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - title: Cleaning up the addresses that Whereabouts has left behind
    url: https://access.redhat.com/solutions/5841121
    when: contains(refusal, 'Could not allocate IP in range')
  - {title: How Whereabouts frees stale addresses, url: "https://github.com/k8snetworkplumbingwg/whereabouts/blob/master/doc/extended-configuration.md#ip-reconciliation"}

tests:
  base:
    objects:
      Pod shop/api: {status: {phase: Pending}}
      Event shop/e:
        {type: Warning, reason: FailedCreatePodSandBox, lastTimestamp: now-1m, involvedObject: {kind: Pod, namespace: shop, name: api},
         message: 'error adding container to network "storage": error at storage engine: Could not allocate IP in range: ip: 192.0.2.1 / - 192.0.2.14'}
  fires:
    - {name: full, says: [the network storage], severity: warning}
  silent:
    - name: one came free
      objects:
        Pod shop/api: {status: {podIP: 10.128.2.9}}
    - name: it is the node's own pod subnet that is full
      objects:
        Event shop/e:
          message: "failed to run CNI IPAM ADD: no IP addresses available in range set: ip: 192.0.2.1 / - 192.0.2.14"
      instead: [network.node-addresses-exhausted]
