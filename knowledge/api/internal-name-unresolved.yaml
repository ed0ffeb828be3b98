id: api.internal-name-unresolved
title: Nodes cannot resolve the API's internal name
severity: error
confidence: proven
is: name-resolution
causes: [node-down, machine, network, node-config]
tags: [dns]

for: cluster
logs:
  kubelet: {pattern: 'dial tcp: lookup (?<host>api-int\.[\w.-]+)( on \S+)?: ', unit: kubelet}
  pods: {pattern: 'dial tcp: lookup (?<host>api-int\.[\w.-]+)( on \S+)?: ', namespace: 'openshift-*'}
let:
  lines: (hits(kubelet) + hits(pods)).filter(l, within(l, '10m') && (ready(l.writer) != true || count([l], '10m') >= 20))
  writers: distinct(lines.map(l, l.writer))
  nodes: >-
    distinct(writers.map(w, w.kind == 'Node' ? w : nodeOf(w)))
when:
  - count(lines, '30m') >= 3
subjects: [nodes.take(6), "ref('Infrastructure', 'cluster')"]
affects: [writers]
echoes: ['lookup api-int\.']
cite: [lines]

summary: "{{ lines[0].host }} does not resolve{{ size(nodes) > 0 ? ' on ' + brief(nodes) : '' }}, so the kubelet and the network plugin cannot reach the API."
explanation: >-
  Nodes find the API by the name api-int, through the resolvers in their own /etc/resolv.conf. With user-provisioned
  infrastructure the site's DNS holds that record. On bare metal, vSphere and OpenStack installs a CoreDNS pod on each node
  does, and must come first in that file.
remedy: Restore the record, or correct the resolvers that the node gets from DHCP or NetworkManager.
commands:
  - run: dig +short {{ lines[0].host }}
    note: Look the name up, on a machine that uses the same resolvers as the nodes
verify:
  run: oc get nodes
  expect: Every node is Ready.
  within: 5m
references:
  - {title: Troubleshooting DNS, url: "https://access.redhat.com/solutions/3804501"}

tests:
  base:
    objects:
      Node worker-0: {status: {conditions: [{type: Ready, status: Unknown}]}}
  fires:
    - name: the record is gone
      journals:
        worker-0/kubelet: "now-1m 9x dial tcp: lookup api-int.example.com on 10.0.0.2:53: no such host"
      subject: Node worker-0
    - name: a platform pod cannot resolve it
      logs:
        openshift-ovn-kubernetes/ovnkube-node-a/ovnkube-controller: >-
          now-1m 30x dial tcp: lookup api-int.example.com on 10.0.0.2:53: no such host
  silent:
    - name: while it booted
      journals:
        worker-0/kubelet: "now-3h 9x dial tcp: lookup api-int.example.com on 10.0.0.2:53: no such host"
