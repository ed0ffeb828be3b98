id: network.no-proxy-wrong
title: A host is on the wrong side of the proxy's noProxy list
severity: error
confidence: likely
is: configuration
tags: [proxy]

for: Proxy
let:
  # Go reports a refused CONNECT as the bare text of the proxy's status.
  complaints: >-
    list('ClusterOperator').flatMap(o, failing(o)).filter(c, c.contains(['missing in NO_PROXY(', 'found in NO_PROXY('])
    || c.matches(r'(Get|Post|Head) "?https://[^\s"]+"?: (Forbidden|Service Unavailable|Bad Gateway|Gateway Time-?out)'))
  host: capture(complaints[0], r'(?:endpoint\(|Get |Post |Head )"?https://([\w.-]+)')
  bypasses: complaints.contains('found in NO_PROXY(')
when:
  - hasProxyAddress(object)
  - size(complaints) > 0
adjust:
  - {when: "complaints.contains('in NO_PROXY(')", confidence: proven}
echoes:
  - NO_PROXY
  - 'https://{{ host }}'
  - 'https://[^\s"]+"?: (Forbidden|Service Unavailable|Bad Gateway|Gateway Time-?out)'
cite: [complaints, "first(object.spec.noProxy, object.status.noProxy)"]

summary: >-
  Requests to {{ first(host, 'a host that the cluster needs') }}
  {{ bypasses ? 'bypass the proxy, and only the proxy can reach it' : 'go through the cluster-wide proxy, which does not pass them on' }}.
explanation: >-
  The cluster adds its own networks and Service names to noProxy, but not the apps domain, vCenter or other hosts of the
  site. A proxy that cannot or may not reach those answers with an error of its own. The operators that call their own
  routes fail first.
remedy: >-
  {{ bypasses ? 'Take the host out of spec.noProxy, or give the nodes a direct way to it.'
  : "Add the host's domain, with a leading dot, to spec.noProxy. If it lies outside the site, allow it on the proxy." }}
commands:
  - run: oc edit proxy/cluster
    note: Change spec.noProxy, which rolls out to every node
warning: A change of the proxy is rolled out to the nodes, and may reboot them.
verify:
  run: oc get clusteroperators
  expect: No operator reports a failed request, once the machine config pools have updated.
  within: 1h
references:
  - {title: The authentication operator fails behind a proxy, url: "https://access.redhat.com/solutions/4569191"}

tests:
  base:
    objects:
      Proxy cluster: {spec: {httpsProxy: "http://proxy.lab.test:3128"}}
      ClusterOperator authentication:
        status: {conditions: [{type: Available, status: "False", message: 'Get "https://oauth-openshift.apps.lab.test/healthz": Forbidden'}]}
  fires:
    - {name: the apps domain goes through the proxy, says: [oauth-openshift.apps.lab.test, does not pass them on]}
    - name: the operator has compared both ways itself
      objects:
        ClusterOperator authentication:
          status:
            conditions:
              - type: Available
                status: "False"
                message: >-
                  failed to reach endpoint("https://oauth-openshift.apps.lab.test/healthz") missing in NO_PROXY(".cluster.local")
      confidence: proven
  silent:
    - name: no proxy is set
      objects:
        Proxy cluster: {spec: {httpsProxy: ""}}
    - name: the request fails in a way that no proxy causes
      objects:
        ClusterOperator authentication:
          status:
            conditions: [{type: Available, status: "False", message: 'Get "https://oauth-openshift.apps.lab.test/healthz": EOF'}]
