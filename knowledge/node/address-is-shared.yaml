id: node.address-is-shared
title: A node reports a virtual IP, or another node's address, as its own
severity: error
confidence: likely
is: node-strained

for: cluster
each: list('Node').filter(n, n.status.addresses.exists(a, a.type == 'InternalIP'))
let:
  own: internalAddress(item)
  virtual: >-
    values(ref('Infrastructure', 'cluster').status.platformStatus).filter(s, type(s) == 'map')
    .flatMap(s, [s.apiServerInternalIP, s.ingressIP] + s.apiServerInternalIPs + s.ingressIPs)
  # A dead node's address may have been given to its replacement.
  twins: "ready(item) ? list('Node').filter(n, n.status.addresses[0].address == own && n != item && ready(n)) : []"
when:
  # A redacted bundle gives every node the same placeholder.
  - own.matches(r'^[0-9a-f.:]+$')
  - own in virtual && size(list('Node')) > 1 || size(twins) > 0
group: own
subjects: [item, twins]
cite: [own]

summary: "{{ name(item) }} gives {{ own }} as its address, which {{ size(twins) > 0 ? brief(twins) + ' also reported' : 'is the virtual IP of the API or the routers' }}."
explanation: >-
  The kubelet picks its address at boot. On a node with several, it can pick one that moves between nodes; cloned machines
  can share a lease. Logs, exec, overlay traffic and etcd's peers then reach the wrong node.
remedy: >-
  Give the node an address of its own. If it has several, set NODEIP_HINT in /etc/default/nodeip-configuration to an
  address in the machine network, reboot it, and approve its new serving certificate.
commands:
  - run: oc get nodes -o wide
    note: Compare the nodes' addresses
warning: Drain the node before the reboot. On a control-plane node, a new address means replacing its etcd member.
verify:
  run: oc get nodes -o wide
  expect: Each node shows an INTERNAL-IP of its own.
  within: 15m
references:
  - {title: Node addresses, url: "https://kubernetes.io/docs/reference/node/node-status/#addresses"}

tests:
  base:
    objects:
      Infrastructure cluster: {status: {platformStatus: {type: BareMetal, baremetal: {ingressIPs: [10.0.0.5]}}}}
      Node worker-0: {status: {addresses: [{type: InternalIP, address: 10.0.0.7}], conditions: [{type: Ready, status: "True"}]}}
      Node worker-1: {status: {addresses: [{type: InternalIP, address: 10.0.0.7}], conditions: [{type: Ready, status: "True"}]}}
  fires:
    - name: two nodes with one address
      says: [also reported]
    - name: the ingress address
      objects:
        Node worker-1: {status: {addresses: [{type: InternalIP, address: 10.0.0.5}]}}
      says: [virtual IP]
  silent:
    - name: redacted addresses
      objects:
        Node worker-0: {status: {addresses: [{type: InternalIP, address: "***HIDDEN***"}]}}
        Node worker-1: {status: {addresses: [{type: InternalIP, address: "***HIDDEN***"}]}}
    - name: the address of a node that is gone
      objects:
        Node worker-1: {status: {conditions: [{type: Ready, status: Unknown}]}}
