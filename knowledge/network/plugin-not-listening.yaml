id: network.plugin-not-listening
title: The network plugin on a ready node does not take requests
severity: error
confidence: likely
is: network
supersedes: [generic.pod-not-starting]

for: Pod
let:
  refusal: >-
    warnings(object, '30m').find(e, e.reason == 'FailedCreatePodSandBox'
    && e.matches(r'still waiting for readinessindicatorfile|failed to send CNI request: .*(no such file|connection refused)'))
  node: ref('Node', object.spec.nodeName)
  plugins: >-
    ifCollected(pods(node)).filter(p, label(p, 'app') in ['ovnkube-node', 'sdn', 'multus']).sortBy(p, ready(p) ? 1 : 0)
  plugin: "ready(plugins[0]) ? plugins.find(p, (label(p, 'app') == 'multus') == refusal.contains('multus.sock')) : plugins[0]"
when:
  - waitsForNetwork(object)
  - refusal != null && !within(first(refusal.firstTimestamp, object), '10m')
unless:
  # Other rules say why a plugin crashes, or why a node is down.
  - ready(node) == false || plugins.exists(p, containers(p).exists(c, !c.ready && c.restartCount >= 3))
group: "'listening'"
subjects: [workload(plugin), plugin, node]
affects: [workload(object), object]
cite: [refusal, "errors(plugin, '30m').take(2)"]

summary: >-
  The network plugin on {{ brief(distinct(siblings.map(p, p.spec.nodeName))) }} does not take requests, which leaves
  {{ plural(siblings, 'pod') }} without a network.
explanation: >-
  CRI-O hands each new pod to Multus, which waits for the default plugin's configuration file and then calls its socket. The
  node counts as ready as long as Multus's own file exists, so pods go on being sent to it when the plugin's pod is missing
  or has not finished starting.
remedy: Check that the node has its ovnkube-node or sdn pod and its Multus pod, and restart the one that is not serving.
commands:
  - run: oc get pods -A -l 'app in (ovnkube-node,sdn,multus)' --field-selector {{ 'spec.nodeName=' + object.spec.nodeName }}
    note: List the node's network pods
warning: No pod can start on the node while its network pod restarts.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: A pod's sandbox cannot be created, url: "https://access.redhat.com/solutions/4321791"}
  - {title: Troubleshooting network issues, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#troubleshooting-network-issues"}

tests:
  base:
    objects:
      Node worker-0: {status: {conditions: [{type: Ready, status: "True"}]}}
      Pod shop/api: {spec: {nodeName: worker-0}, status: {phase: Pending}}
      Event shop/e:
        {type: Warning, reason: FailedCreatePodSandBox, firstTimestamp: now-1h, lastTimestamp: now-1m, involvedObject: {kind: Pod, namespace: shop, name: api},
         message: "have you checked that your default network is ready? still waiting for readinessindicatorfile @ /var/run/multus/cni/net.d/10-ovn-kubernetes.conf"}
  fires:
    - {name: the node has no plugin pod, subject: Node worker-0}
  silent:
    - name: the node has just booted
      objects:
        Event shop/e: {firstTimestamp: now-2m}
    - name: the pod has since got its network
      objects:
        Pod shop/api: {status: {phase: Running, podIP: "10.128.0.9"}}
    - name: the whole node is not ready
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: "False"}]}}
