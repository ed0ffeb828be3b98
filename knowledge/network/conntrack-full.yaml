id: network.conntrack-full
title: A node's connection tracking table is full or nearly so
severity: warning
confidence: proven
is: network

for: Node
logs:
  dropping: {pattern: 'nf_conntrack: table full, dropping packet', unit: dmesg}
let:
  lines: ifCollected(hits(dropping, object))
  firing: ifCollected(alerts('NodeHighNumberConntrackEntriesUsed')).filter(a, a.labels.instance == name(object))
when:
  - size(lines + firing) > 0
adjust:
  - {when: "lines.exists(l, within(l, '1h'))", severity: error}
  # The kernel's buffer goes back to the boot, and may give no date.
  - {when: size(firing) == 0, severity: info}
group: "'conntrack'"
cite: [lines.take(1), firing.take(1)]

summary: >-
  The connection tracking table of {{ brief(siblings) }} {{ size(lines) > 0 ? 'has overflowed, which drops new connections' : 'is filling up' }}.
explanation: >-
  The kernel tracks every connection through the node. With the table full, it drops the first packets of new ones, which shows
  as scattered timeouts and failed DNS look-ups. Routers, and clients that open a connection for each request, fill it fastest.
remedy: Find the address with the most entries. Have it reuse connections, or raise net.netfilter.nf_conntrack_max with a Tuned profile.
commands:
  - run: oc debug {{ cli(object) }} -- chroot /host sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max
    note: Compare the table's entries with its limit
verify:
  run: oc debug {{ cli(object) }} -- chroot /host sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max
  expect: The count stays well below the limit.
  within: 15m
references:
  - {title: A full connection tracking table, url: "https://access.redhat.com/solutions/8721"}
  - {title: Troubleshooting network issues, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#troubleshooting-network-issues"}

tests:
  base:
    objects:
      Node worker-0: {}
    alerts: [{alertname: NodeHighNumberConntrackEntriesUsed, severity: warning, instance: worker-0}]
  fires:
    - name: filling
      says: [filling up]
    - name: the kernel drops packets now
      journals:
        worker-0/dmesg: "nf_conntrack: table full, dropping packet"
      severity: error
    - name: it overflowed yesterday
      alerts: []
      journals:
        worker-0/dmesg: "now-1d nf_conntrack: table full, dropping packet"
      severity: info
  silent:
    - name: a short peak
      alerts: [{alertname: NodeHighNumberConntrackEntriesUsed, severity: warning, instance: worker-0, state: pending}]
