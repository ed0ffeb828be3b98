id: mco.os-image-not-pulled
title: A node cannot pull its operating system image
severity: error
confidence: proven
is: image-pull
supersedes: [mco.os-update-failed, mco.node-degraded]

for: Node
let:
  reason: mcoReason(object)
  daemon: mcoDaemon(object)
  faults: >-
    [{'sign': r'lookup \S+ on |no such host', 'what': 'a host name does not resolve', 'fix': "the node's DNS servers, or the way to them"},
    {'sign': 'proxyconnect', 'what': 'the request fails at the proxy', 'fix': 'the proxy, or the Proxy object'},
    {'sign': 'x509: ', 'what': "the registry's certificate is not accepted", 'fix': 'the certificate, or the trusted CAs'},
    {'sign': 'Source image rejected', 'what': 'the image policy rejects it', 'fix': 'the signature policy, or the list of allowed registries'},
    {'sign': 'manifest unknown', 'what': 'the registry or its mirror lacks it', 'fix': 'the content of the mirror'},
    {'sign': 'unauthorized|authentication required', 'what': 'the registry refuses the login', 'fix': 'the Secret openshift-config/pull-secret'},
    {'sign': '.', 'what': 'the pull fails', 'fix': 'the route, firewall or mirror that the error points at'}]
  # With mirrors, the error of the source comes last and is expected on a disconnected cluster.
  fault: >-
    faults.find(f, matches(first(capture(reason, r'Mirrors also failed: \[(.*?)\]\)'), reason), f.sign))
when:
  - mcoDegraded(object)
  - contains(reason, ['failed to update OS', 'rpm-ostree', 'pivot', 'podman', 'image extract', 'skopeo', 'OS image', 'osImageURL'])
  - >-
    contains(reason, ['manifest unknown', 'unauthorized', 'authentication required', 'pinging container registry', 'pinging docker registry',
    'x509: ', 'no such host', 'i/o timeout', 'proxyconnect', 'Mirrors also failed', 'reading manifest', 'Source image rejected'])
group: template(reason)
affects: [poolOf(object), "ref('ClusterOperator', 'machine-config')"]
cite: [reason, "errors(daemon, '1h').take(2)", "alerts('MCDPivotError').take(1)"]
since: condition(poolOf(object), 'NodeDegraded')

summary: >-
  {{ brief(siblings) }} cannot fetch the operating system image, because {{ fault.what }}. The pool waits.
explanation: >-
  The OS comes as a container image, which the host pulls for itself with its own pull secret, mirrors, proxy and trusted CAs. A
  mirror that lacks the image, an expired credential or a blocked route stops the node's update, often after every cluster
  operator has been updated.
remedy: >-
  Try the pull on the node, and correct {{ fault.fix }}. The daemon retries by itself.
commands:
  - run: >-
      oc debug node/{{ name(object) }} -- chroot /host podman pull --authfile /var/lib/kubelet/config.json {{ capture(reason,
      r'[\w.-]+(?::\d+)?/[\w./-]+@sha256:[0-9a-f]+') }}
    note: Try the pull on the node
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
references:
  - {title: Runbook for a failed OS update, url: "https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigDaemonPivotError.md"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: >-
              failed to update OS to mirror.example.com/os@sha256:ab : error running rpm-ostree rebase: manifest unknown
  fires:
    - name: the mirror lacks the image
      says: [manifest unknown, mirror lacks it]
    - name: DNS times out
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/reason: "podman pull failed: dial tcp: lookup quay.io on 10.0.0.2:53: i/o timeout"
      says: [does not resolve, DNS servers]
  silent:
    - name: rpm-ostree fails for a local reason
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/reason: >-
                failed to update OS to mirror.example.com/os@sha256:ab : error running rpm-ostree rebase: Transaction in progress
    - name: a retry went through
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/state: Done}}}
    - name: the API server is out of reach
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/reason: "failed to update node annotations: dial tcp 172.30.0.1:443: i/o timeout"
