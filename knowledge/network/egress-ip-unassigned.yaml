id: network.egress-ip-unassigned
title: An egress IP is on no node
severity: warning
confidence: likely
is: configuration
tags: [ovn]

for: EgressIP.k8s.ovn.org
let:
  idle: object.spec.egressIPs.filter(ip, !object.status.items.exists(i, i.egressIP == ip))
  candidates: list('Node').filter(n, label(n, 'k8s.ovn.org/egress-assignable') != null)
  complaints: ifCollected(list('Event', 'default')).filter(e, e.involvedObject.kind == 'EgressIP' && e.involvedObject.name == name(object) && e.type == 'Warning')
  clouds: ifCollected(list('CloudPrivateIPConfig.cloud.network.openshift.io')).filter(c, name(c) in idle && isFalse(c, 'Assigned'))
when:
  - size(idle) > 0 && !within(object, '5m')
adjust:
  - {when: size(object.status.items) == 0 && size(candidates) == 0, severity: error, confidence: proven}
  - {when: size(complaints + clouds) > 0, confidence: proven}
subjects: [object, clouds]
cite: ["clouds.map(c, condition(c, 'Assigned'))", complaints.take(2), idle]

summary: >-
  {{ brief(idle) }} of {{ object }} is not assigned{{ size(candidates) == 0 ? ', because no node has the label k8s.ovn.org/egress-assignable'
  : size(clouds) > 0 ? ', because the cloud refuses it' : '' }}.
  {{ size(object.status.items) == 0 ? "The selected pods' traffic does not leave from the address that firewalls expect." : '' }}
explanation: >-
  An egress IP needs a node that is labelled for it, is ready, answers the health check on TCP 9107, and has an interface in
  the address's subnet. No node takes two addresses of one EgressIP. Nodes that replace others do not inherit the label.
remedy: Label enough nodes in the address's subnet, in their MachineSet if they have one, and check that nothing else uses the address.
commands:
  - run: oc label node NODE k8s.ovn.org/egress-assignable=
    note: Let one more node hold egress addresses
    fill: {NODE: "a node in the subnet of {{ idle[0] }}"}
verify:
  run: oc get {{ cli(object) }}
  expect: ASSIGNED NODE names a node.
  within: 5m
references:
  - {title: Checking that an egress IP works, url: "https://access.redhat.com/solutions/7005481"}
  - {title: Egress IPs in OVN-Kubernetes, url: "https://ovn-kubernetes.io/features/cluster-egress-controls/egress-ip/"}

tests:
  base:
    objects:
      Node worker-0: {}
      EgressIP.k8s.ovn.org shop: {spec: {egressIPs: [192.0.2.9]}}
  fires:
    - {name: no node is labelled, says: [no node has the label], confidence: proven, severity: error}
    - name: an event says why no node takes it
      objects:
        Node worker-0: {metadata: {labels: {k8s.ovn.org/egress-assignable: ""}}}
        Event default/e:
          type: Warning
          reason: NoMatchingNodeFound
          lastTimestamp: now-5m
          involvedObject: {kind: EgressIP, name: shop}
          message: No matching nodes found
      confidence: proven
  silent:
    - name: assigned
      objects:
        EgressIP.k8s.ovn.org shop: {status: {items: [{egressIP: 192.0.2.9, node: worker-0}]}}
