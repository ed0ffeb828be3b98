id: network.proxy-unreachable
title: The cluster-wide proxy cannot be reached, or refuses its credentials
severity: error
confidence: proven
is: configuration
tags: [proxy]

for: Proxy
let:
  words: "['proxyconnect tcp', 'Proxy Authentication Required']"
  complaints: list('ClusterOperator').flatMap(o, failing(o)).filter(c, c.contains(words))
  pulls: >-
    recentWarnings('30m').filter(e, e.reason in ['Failed', 'FailedCreatePodSandBox'] && e.contains(words) && about(e).status.phase == 'Pending')
  updates: list('ClusterVersion').flatMap(v, v.status.conditions).filter(c, c.contains(words))
  signs: complaints + pulls + updates
when:
  - hasProxyAddress(object)
  - size(signs) > 0
adjust:
  - {when: size(complaints + pulls) == 0, severity: warning}
echoes: [proxyconnect tcp, Proxy Authentication Required]
cite: [signs, "first(object.spec.httpsProxy, object.spec.httpProxy)"]

summary: >-
  {{ signs.contains('Proxy Authentication Required') ? "The cluster-wide proxy refuses the cluster's credentials" : 'The cluster cannot connect to its proxy' }},
  so requests to hosts outside noProxy fail.
explanation: >-
  Operators and CRI-O send every request through the proxy unless its host is in noProxy. "proxyconnect" means that the
  connection to the proxy itself failed: it is down, its name or port is wrong, or an https:// URL was given for a proxy
  that speaks plain HTTP. Image pulls, cloud APIs, update checks and the operators' checks of their own routes all depend on it.
remedy: Restore the proxy, or correct its URL and credentials in the Proxy object.
commands:
  - run: oc edit proxy/cluster
    note: Correct the proxy's URL or credentials, only if they are wrong
warning: A change of the proxy is rolled out to the nodes, and may reboot them.
verify:
  run: oc get clusteroperators
  expect: No operator reports an error of the proxy. A change to the Proxy must first reach every node.
  within: 1h
references:
  - {title: The authentication operator fails behind a proxy, url: "https://access.redhat.com/solutions/4569191"}

tests:
  base:
    objects:
      Proxy cluster: {spec: {httpsProxy: "http://proxy.lab.test:3128"}}
      ClusterOperator insights:
        status: {conditions: [{type: Degraded, status: "True", message: "proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused"}]}
  fires:
    - {name: the proxy is down, says: [cannot connect to its proxy, connection refused]}
    - name: only the check for updates suffers
      objects:
        ClusterOperator insights: null
        ClusterVersion version:
          status:
            conditions:
              - type: RetrievedUpdates
                status: "False"
                message: "proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused"
      severity: warning
  silent:
    - name: working again
      objects:
        ClusterOperator insights: {status: {conditions: [{type: Degraded, status: "False"}]}}
    - name: the cluster has no proxy
      objects:
        Proxy cluster: {spec: {httpsProxy: null}}
