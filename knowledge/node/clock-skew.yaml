id: node.clock-skew
title: A node's clock is wrong
severity: warning
confidence: likely
is: clock
supersedes: [node.clock-unsynchronised]

for: cluster
logs:
  drift: {pattern: 'prober found high clock drift|the clock difference against peer', namespace: openshift-etcd}
  early: {pattern: 'is not yet valid: current time \S+ is before|token is not valid yet', namespace: 'openshift-*'}
  kubelet: {pattern: 'is not yet valid: current time \S+ is before', unit: kubelet}
let:
  # A slow round trip is reported as drift too.
  drifts: >-
    ifCollected(hits(drift)).filter(l, count(l, '15m') >= 3
    && !(seconds(capture(l, r'"rtt":"([^"]+)"')) * 2 > seconds(capture(l, r'"clock-drift":"-?([^"]+)"'))))
  measured: capture(drifts, r'"clock-drift":"-?([^"]+)"')
  refusals: ifCollected(hits(early) + hits(kubelet)).filter(l, count(l, '15m') >= 3)
  # The API server allows a token a minute's leeway, so a small drift refuses nobody.
  locksOut: >-
    size(refusals) > 0 || ifCollected(hits(early)).exists(l, within(l, '1h'))
    || drifts.exists(l, seconds(capture(l, r'"clock-drift":"-?([^"]+)"')) >= 60)
  reported: >-
    operatorComplaints().filter(c, c.matches(r'not yet valid: current time \S+ is before'))
  adrift: ifCollected(alerts(['NodeClockSkewDetected', 'NodeClockNotSynchronising']))
  # Two members complain of the third, whose id they give.
  peers: drifts.map(l, capture(l, r'(?:remote-peer-id":"|against peer )([0-9a-f]+)'))
  odd: ifCollected(list('EtcdMember')).filter(m, size(peers.filter(p, p == hex(m.ID))) >= 2).map(m, m.name)
  names: >-
    distinct(first(adrift.map(a, a.labels.instance), odd, (refusals + drifts).map(l, first(l.writer.spec.nodeName, name(l.writer))), []))
    .filter(n, n != null)
when:
  - size(drifts) > 0 || size(refusals + reported) > 0 && (size(adrift) > 0 || !ifCollected(list('Secret')).exists(s, age(certificates(s.data['tls.crt'])[0].notBefore) < -300))
adjust:
  - {when: size(reported) > 0 || locksOut, severity: error}
subjects: ["names.map(n, ref('Node', n))", "drifts.map(l, l.writer)"]
echoes:
  - 'not yet valid: current time \S+ is before|not valid yet|used before issued|issued in the future|clock (skew|drift)'
  - >-
    (^|: |err="){{ locksOut ? 'Unauthorized' : null }}\b
  - "{{ locksOut ? 'the server has asked for the client to provide credentials' : null }}"
cite: ["drifts[0]", "refusals[0]", "reported[0]", adrift.take(2)]

summary: >-
  Clocks in the cluster disagree{{ size(reported) > 0 || locksOut ? ', so that new certificates or tokens are refused as not yet valid' : ' by over a second' }}.
  {{ measured != null ? 'etcd measures a difference of ' + measured + '.' : '' }}
  {{ size(names) > 0 ? 'Start with ' + brief(names) + '.' : '' }}
explanation: >-
  A certificate or token is valid from the moment of its issue, so a node whose clock is behind refuses it. etcd and Ceph
  compare their members' clocks as well. Nodes use public NTP servers by default, and drift where those are blocked or a
  hypervisor sets the time.
remedy: Give the nodes a reachable time source through a MachineConfig for /etc/chrony.conf, and step the wrong clock.
commands:
  - run: oc debug node/{{ names[0] }} -- chroot /host chronyc -n sources
    note: See which time sources the node reaches
  - run: oc debug node/{{ names[0] }} -- chroot /host chronyc makestep
    note: Step its clock, only if this clock is the wrong one and a source is reachable
warning: The MachineConfig reboots every node of its pool. Stepping a clock can upset databases that run on the node.
verify:
  run: oc debug node/{{ names[0] }} -- chroot /host chronyc tracking
  expect: Leap status is Normal, and the system time is off by under a second.
  within: 5m
references:
  - {title: Good practice for NTP, url: "https://access.redhat.com/solutions/778603"}
  - {title: Runbook for NodeClockNotSynchronising, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeClockNotSynchronising.md"}

tests:
  base:
    objects:
      Pod openshift-etcd/etcd-master-0: {spec: {nodeName: master-0}}
      Node worker-1: {}
  fires:
    - name: etcd measures the drift
      logs:
        openshift-etcd/etcd-master-0/etcd: '9x {"msg":"prober found high clock drift","remote-peer-id":"ff","clock-drift":"48.1s","rtt":"1.2ms"}'
      alerts: [{alertname: NodeClockNotSynchronising, instance: master-2}]
      subject: Node master-2
    - name: a kubelet refuses a new certificate
      journals:
        worker-1/kubelet: "5x x509: certificate has expired or is not yet valid: current time 2025-06-01T11:59:00Z is before 2025-06-01T13:00:00Z"
      subject: Node worker-1
      severity: error
    - name: a drift beyond a token's leeway
      logs:
        openshift-etcd/etcd-master-0/etcd: '9x {"msg":"prober found high clock drift","remote-peer-id":"ff","clock-drift":"1m35s","rtt":"1.2ms"}'
      says: [tokens are refused, a difference of 1m35s]
      severity: error
    - name: a platform pod refuses new tokens
      logs:
        openshift-etcd/etcd-master-0/etcd: started
        openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: "9x invalid bearer token, token is not valid yet"
      alerts: []
      says: [not valid yet]
  silent:
    - name: a slow round trip
      logs:
        openshift-etcd/etcd-master-0/etcd: '9x {"msg":"prober found high clock drift","remote-peer-id":"ff","clock-drift":"1.4s","rtt":"2.1s"}'
