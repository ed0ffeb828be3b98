id: api.virtual-router-clash
title: Another cluster on the network uses the same VRRP router id
severity: error
confidence: likely
is: configuration

for: cluster
logs:
  foreign: {pattern: 'ip address associated with VRID (?<id>\d+) not present in|received an invalid passwd', namespace: 'openshift-*-infra', container: keepalived}
let:
  lines: hits(foreign).filter(l, within(l, '15m'))
when:
  - count(lines, '15m') >= 5
subjects: ["lines.take(3).map(l, l.writer)", "ref('Infrastructure', 'cluster')"]
affects: ["defaultIngressController()"]
cite: [lines]

summary: keepalived hears advertisements for its own router id from a stranger, so the API or ingress address may move or go unserved.
explanation: >-
  On-premise installs hold the API and ingress addresses with VRRP, under ids from 1 to 255 that are worked out from the
  cluster's name. Two clusters, or a cluster and an appliance, on one network segment can end up with the same id.
remedy: Find the other sender, and change its id or move one of the two to another segment.
commands:
  - run: tcpdump -nn -i any vrrp
    note: Watch for VRRP senders, as root on one of the nodes
verify:
  expect: The keepalived containers log no more advertisements from another sender.
  within: 2m
references:
  - {title: The tool that works out the router ids, url: "https://github.com/openshift/baremetal-runtimecfg"}

tests:
  base:
    objects:
      Pod openshift-kni-infra/keepalived-master-0: {}
  fires:
    - name: a stranger advertises
      logs:
        openshift-kni-infra/keepalived-master-0/keepalived: "now-1m 30x (lab_API) ip address associated with VRID 51 not present in MASTER advert : 10.0.0.5"
  silent:
    - name: an ordinary failover
      logs:
        openshift-kni-infra/keepalived-master-0/keepalived: "now-1m 30x (lab_API) Entering MASTER STATE"
