id: network.node-addresses-exhausted
title: A node's pod subnet has no address left
severity: error
confidence: proven
is: network
supersedes: [network.pod-not-wired, generic.pod-not-starting]

for: Pod
let:
  refusal: >-
    warnings(object, '30m').find(e, e.contains(['subnet address pool exhausted', 'range is full'])
    || e.contains('no IP addresses available in range set') && e.contains(['"openshift-sdn', 'failed to run CNI IPAM ADD']))
  node: ref('Node', object.spec.nodeName)
when:
  - waitsForNetwork(object)
  - refusal != null
group: node
subjects: [node, workload(object), object]
affects: [workload(object), object]
cite: [refusal, "node.metadata.annotations['k8s.ovn.org/node-subnets']"]

summary: "{{ node }} has given out every address of its pod subnet, which keeps {{ plural(siblings, 'pod') }} from starting."
explanation: >-
  Each node has one subnet of the size hostPrefix, and the scheduler does not count its addresses. It runs out when maxPods
  is larger than the subnet, or when the addresses of finished or deleted pods were not released.
remedy: >-
  If the node runs fewer pods than its subnet holds, {{ refusal.contains('range set')
  ? 'its leases have leaked: drain it and clear /var/lib/cni/networks/openshift-sdn' : 'delete finished pods and restart its network pod' }}.
  Otherwise lower maxPods.
commands:
  - run: oc get pods -A -o wide --field-selector {{ 'spec.nodeName=' + object.spec.nodeName }}
    note: Count the pods on the node
warning: >-
  Deleting a finished pod loses its logs. No pod can start on the node while its network pod restarts, and a changed
  maxPods reboots every node of the pool. Clearing the lease of a running pod lets its address be given out twice.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: The cluster network's settings, url: "https://github.com/openshift/cluster-network-operator#configuring-ip-address-pools"}

tests:
  base:
    objects:
      Pod shop/api: {spec: {nodeName: worker-0}, status: {phase: Pending}}
      Event shop/e:
        {type: Warning, reason: ErrorAddingResource, lastTimestamp: now-1m, involvedObject: {kind: Pod, namespace: shop, name: api},
         message: "failed to assign pod addresses: subnet address pool exhausted"}
  fires:
    - {name: full, subject: Node worker-0}
    - name: OpenShift SDN's own error, with the network not named
      objects:
        Event shop/e: {message: "failed to run CNI IPAM ADD: failed to allocate for range 0: no IP addresses available in range set: 10.130.0.1-10.130.1.254"}
      subject: Node worker-0
  silent:
    - name: a secondary network is full
      objects:
        Event shop/e: {message: 'error adding container to network "storage": no IP addresses available in range set'}
    - name: the pod has since got its address
      objects:
        Pod shop/api: {status: {phase: Running, podIP: "10.128.0.9"}}
