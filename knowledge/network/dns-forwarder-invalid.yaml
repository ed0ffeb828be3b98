id: network.dns-forwarder-invalid
title: CoreDNS exits because a forwarder is invalid or points back at it
severity: error
confidence: proven
is: configuration
supersedes: [generic.crash-loop]
tags: [dns]

for: Pod
logs:
  fatal: {pattern: 'plugin/loop: Loop |plugin/forward: |Error during parsing: ', namespace: openshift-dns, container: dns}
let:
  lines: hits(fatal, object)
when:
  - ns(object) == 'openshift-dns'
  - containers(object).exists(c, c.name == 'dns' && !c.ready && c.restartCount > 0)
  - count(lines, '30m') > 0
subjects: ["ref('DNS.operator.openshift.io', 'default')", workload(object), object]
affects: ["ref('ClusterOperator', 'dns')"]
echoes: ['lookup \S+ on \S+:53: ']
cite: [lines.take(1), "containers(object).find(c, c.name == 'dns').state"]

summary: CoreDNS exits at start in {{ plural(siblings, 'pod') }} because it rejects its forwarding configuration.
explanation: >-
  The DNS operator writes spec.servers and spec.upstreamResolvers into the Corefile. An upstream must be an IP address,
  and must not lead back to CoreDNS. A node with no name server in its resolv.conf fails the same way.
remedy: Correct the upstream that the log names, in the DNS operator's configuration or in the node's resolv.conf.
commands:
  - run: oc edit dns.operator/default
    note: Correct the upstream servers
verify:
  run: oc get daemonset/dns-default -n openshift-dns
  expect: All of its pods are ready.
  within: 10m
references:
  - {title: Troubleshooting DNS in OpenShift 4, url: "https://access.redhat.com/solutions/3804501"}

tests:
  base:
    objects:
      Pod openshift-dns/dns-default-a: {status: {containerStatuses: [{name: dns, ready: false, restartCount: 6}]}}
    logs:
      openshift-dns/dns-default-a/dns: 'plugin/forward: not an IP address or file: "ns1.lab.test"'
  fires:
    - {name: a host name as upstream, says: [not an IP address]}
  silent:
    - name: running again
      objects:
        Pod openshift-dns/dns-default-a: {status: {containerStatuses: [{name: dns, ready: true, restartCount: 6}]}}
    - name: CoreDNS exits for another reason
      logs:
        openshift-dns/dns-default-a/dns: "bind: permission denied"
      instead: [workload.write-denied]
    - name: an application's own DNS server, whose logs are not asked for
      objects:
        Pod openshift-dns/dns-default-a: null
        Pod shop/dns:
          status: {containerStatuses: [{name: dns, ready: false, restartCount: 6}]}
