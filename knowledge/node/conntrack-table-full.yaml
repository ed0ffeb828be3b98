id: node.conntrack-table-full
title: A node's connection tracking table is full
severity: warning
confidence: likely
is: advice

for: Node
logs:
  dropped: {pattern: 'nf_conntrack: table full, dropping packet', unit: dmesg}
let:
  firing: first(alerts('NodeHighNumberConntrackEntriesUsed'), []).filter(a, a.labels.instance == name(object))
  lines: first(hits(dropped, object), [])
when:
  - size(firing) > 0 || size(lines) > 0
adjust:
  # The kernel's buffer goes back to the boot, and gives no date.
  - {when: size(firing) == 0, severity: info}
group: "'conntrack'"
cite: [lines, firing]

summary: >-
  {{ brief(siblings) }} {{ size(lines) > 0 ? 'dropped packets for lack of room to track connections' : 'will soon have no room to track more connections' }}.
explanation: >-
  The kernel keeps an entry for every connection through the node. With the table full it drops new ones, which shows as
  random timeouts of DNS, probes and Services. A client that opens a connection for each request is the usual source.
remedy: Find the source of most entries and make it reuse connections, or raise net.netfilter.nf_conntrack_max with a Tuned profile.
commands:
  - oc debug node/{{ name(object) }} -- chroot /host sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max

tests:
  base:
    objects:
      Node worker-0: {}
  fires:
    - name: nearly full now
      alerts: [{alertname: NodeHighNumberConntrackEntriesUsed, instance: worker-0}]
      severity: warning
  silent:
    - name: a short burst
      alerts: [{alertname: NodeHighNumberConntrackEntriesUsed, instance: worker-0, state: pending}]
