id: network.upstream-dns-failing
title: The DNS servers that the cluster forwards to do not answer
severity: error
confidence: likely
is: name-resolution
tags: [dns]

for: cluster
logs:
  forwarded:
    pattern: '\[ERROR\] plugin/errors: .*(?:->|dial (?:tcp|udp) )(?<server>[\d.]+|\[[\da-f:]+\]):\d+: .*(?:i/o timeout|connection refused|no route to host|network is unreachable)'
    namespace: openshift-dns
let:
  lines: hits(forwarded).filter(l, within(l, '15m'))
  servers: distinct(lines.map(l, l.server))
  alerts: ifCollected(alerts('CoreDNSErrorsHigh'))
  complaints: >-
    (list('ClusterOperator') + list('ClusterVersion')).flatMap(o, failing(o))
    .filter(c, c.matches(r'lookup \S+ on \S+:53: (server misbehaving|read udp .*i/o timeout)'))
  config: ref('DNS.operator.openshift.io', 'default')
  configured: config.spec.servers.flatMap(s, s.forwardPlugin.upstreams) + config.spec.upstreamResolvers.upstreams.map(u, u.address)
  isConfigured: configured.exists(u, u.startsWith(servers))
  isLoopback: size(servers) > 0 && servers.all(s, s.startsWith('127.') || s == '[::1]')
when:
  - >-
    size(lines) > 0 && (size(alerts) > 0 || size(complaints) > 0 || count(lines, '15m') >= 150)
    || complaints.exists(c, c.matches(r'[.:](10|a\]):53: server misbehaving') && !within(c, '10m'))
adjust:
  - {when: size(complaints) == 0, severity: warning}
  - {when: size(lines) > 0, confidence: proven}
subjects:
  - "isConfigured ? config : ref('DaemonSet', 'openshift-dns', 'dns-default')"
  - config
  - ref('ClusterOperator', 'dns')
  - lines.take(3).map(l, l.writer)
echoes: ['lookup \S+ on \S+:53: (server misbehaving|read udp)', CoreDNS]
cite: [lines.take(2), complaints.take(2), "alerts[0]"]

summary: >-
  {{ size(lines) > 0 ? 'CoreDNS gets no answer from the upstream DNS server at ' + brief(servers) : 'CoreDNS answers with a server failure, probably passed on from upstream' }},
  so pods cannot resolve names outside the cluster.
  {{ isLoopback ? 'That is a loopback address, which in a DNS pod is the pod itself and not the node.' : '' }}
explanation: >-
  CoreDNS answers for Services itself and forwards every other name, route hosts included, to the servers in the node's
  resolv.conf or in the DNS operator's configuration. When those are down, filtered or mistyped, clients see "server
  misbehaving" or a timeout. An occasional timeout is normal and is not reported.
remedy: >-
  {{ isLoopback ? 'Put a server that pods can reach in place of the local resolver, in' : 'Query the server from a node. Restore it or open port 53, or replace it in' }}
  {{ isConfigured ? "the DNS operator's configuration" : "the nodes' DHCP or NetworkManager settings and restart the DNS pods" }}.
commands:
  - run: oc debug {{ cli(nodeOf(lines[0].writer)) }} -- chroot /host dig {{ '@' + servers[0] }} redhat.com
    when: "!isLoopback"
    note: Query the upstream server from a node
  - run: oc exec {{ cli(lines[0].writer) }} -c dns -- cat /etc/resolv.conf
    when: isLoopback
    note: See which resolver the DNS pod was given
  - run: oc get dns.operator/default -o yaml
    note: Read the configured upstream servers
verify:
  expect: The DNS pods log no more errors of the upstream server, and pods resolve outside names.
  within: 10m
references:
  - {title: Troubleshooting DNS in OpenShift 4, url: "https://access.redhat.com/solutions/3804501"}

tests:
  base:
    logs:
      openshift-dns/dns-default-a/dns: "now-2m 5x [ERROR] plugin/errors: 2 quay.io. A: read udp 10.128.0.4:40112->192.0.2.53:53: i/o timeout"
    alerts: [{alertname: CoreDNSErrorsHigh}]
  fires:
    - {name: a resolver of the nodes, says: [192.0.2.53, resolve names outside], severity: warning}
    - name: a configured forwarder, with an operator hurt
      objects:
        DNS.operator.openshift.io default: {spec: {servers: [{forwardPlugin: {upstreams: ["192.0.2.53:53"]}}]}}
        ClusterOperator console:
          status: {conditions: [{type: Degraded, status: "True", message: "lookup console.apps.lab.test on 172.30.0.10:53: server misbehaving"}]}
      subject: DNS default
      confidence: proven
    - name: the stub of systemd-resolved
      logs:
        openshift-dns/dns-default-a/dns: "now-2m 5x [ERROR] plugin/errors: 2 quay.io. A: read udp 127.0.0.1:40112->127.0.0.53:53: i/o timeout"
      says: [a loopback address]
      severity: warning
  silent:
    - {name: a trickle, alerts: []}
