id: network.attachment-fails
title: A secondary network cannot be attached to a pod
severity: error
confidence: likely
is: pod-not-starting
tags: [multus]

for: Pod
let:
  refusal: warnings(object, '30m').find(e, e.reason == 'FailedCreatePodSandBox')
  network: capture(refusal, r'error adding container to network \\*"([\w./-]+)')
  lacksLink: refusal.matches(r'Link not found|failed to lookup master|no such (network interface|device)|failed to find bridge')
  lacksPlugin: refusal.contains('failed to find plugin')
  asked: captureAll(annotation(object, 'k8s.v1.cni.cncf.io/networks'), r'[a-z0-9][\w.-]*')
  definition: ifCollected(list('NetworkAttachmentDefinition.k8s.cni.cncf.io', ns(object))).find(d, name(d) in asked && d.spec.config.contains(network))
when:
  - waitsForNetwork(object)
  - network != null && !(network in ['ovn-kubernetes', 'openshift-sdn', 'multus-cni-network', 'kuryr', 'cilium', 'k8s-pod-network'])
  - "!refusal.contains(['Could not allocate IP in range', 'no IP addresses available', 'failed to get pod annotation', 'waiting for OVS'])"
adjust:
  - {when: "within(object, '3m')", severity: info}
group: network
subjects: [workload(object), object, definition]
cite: [refusal, definition.spec.config]

summary: >-
  {{ workload(object) }} cannot be attached to the network {{ network }} on {{ brief(distinct(siblings.map(p, p.spec.nodeName))) }}{{
  lacksLink ? ', where its parent interface does not exist' : lacksPlugin ? ', where its CNI plugin is not installed' : '' }}.
explanation: >-
  A network attachment definition names a plugin and a host interface or bridge, and nothing checks that each node has them.
  Interface names differ between kinds of hardware, and can change with a major RHEL version.
remedy: Correct the definition, create the interface on that node, or keep the pod to nodes that have it.
commands:
  - run: oc debug {{ 'node/' + object.spec.nodeName }} -- ip -brief link
    note: List the node's interfaces
  - run: oc get network-attachment-definitions -n {{ ns(object) }} -o yaml
    note: Read the namespace's network definitions
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: Using Multus, url: "https://k8snetworkplumbingwg.github.io/multus-cni/docs/how-to-use.html"}

tests:
  base:
    objects:
      Pod shop/api: {spec: {nodeName: worker-0}, status: {phase: Pending}}
      Event shop/e:
        {type: Warning, reason: FailedCreatePodSandBox, lastTimestamp: now-1m, involvedObject: {kind: Pod, namespace: shop, name: api},
         message: 'error adding container to network "storage": Link not found'}
  fires:
    - {name: no parent interface, says: [network storage on worker-0, parent interface], severity: warning}
    - name: the pod is a minute old
      objects:
        Pod shop/api: {metadata: {creationTimestamp: now-1m}}
      severity: info
  silent:
    - name: the default network
      objects:
        Event shop/e: {message: 'error adding container to network "ovn-kubernetes": CNI request failed with status 400'}
    - name: the pod has since got its network
      objects:
        Pod shop/api: {status: {phase: Running, podIP: "10.128.0.9"}}
    - name: the network's addresses are used up
      objects:
        Event shop/e:
          message: 'error adding container to network "storage": Could not allocate IP in range'
