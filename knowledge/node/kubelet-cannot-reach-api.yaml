id: node.kubelet-cannot-reach-api
title: A kubelet is running but cannot reach the API server
severity: error
confidence: likely
is: node-down

for: Node
logs:
  failed: {pattern: 'https://api-int\.\S+ .*(i/o timeout|no route to host|connection refused|network is unreachable|Client\.Timeout exceeded)', unit: kubelet}
let:
  state: condition(object, 'Ready')
  lines: hits(failed, object).filter(l, count(l, '30m') >= 3 && !l.contains('lookup api-int'))
when:
  - state.status == 'Unknown'
  - size(lines) > 0
adjust:
  - {when: "within(state, '5m')", severity: info}
group: "'unreachable'"
cite: ["lines[0]", state]
since: state

summary: >-
  The kubelet on {{ brief(siblings) }} is running, but gets no answer from api-int, and so cannot report.
explanation: >-
  Kubelets reach the API by the name api-int, through the internal load balancer or virtual IP.
  The external name may work all the while.
remedy: Check the route and firewall from the node to port 6443, and the backends of the internal load balancer.
commands:
  - run: ssh core@{{ name(object) }} curl -k {{ capture(lines[0], r'https://api-int\.[\w.-]+:\d+') }}/readyz
    note: Call the API from the node
verify:
  run: oc get {{ cli(object) }}
  expect: The node is Ready.
  within: 10m
references:
  - {title: Runbook for KubeNodeNotReady, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeNodeNotReady.md"}

tests:
  base:
    objects:
      Node worker-0: {status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: now-1h}]}}
    journals:
      worker-0/kubelet: '9x Get "https://api-int.example.com:6443/api/v1/nodes/worker-0": dial tcp 10.0.0.5:6443: connect: no route to host'
  fires:
    - name: a lost route
      says: [no route to host]
    - name: silent for only two minutes
      objects:
        Node worker-0:
          status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: now-2m}]}
      severity: info
  silent:
    - name: a blip that the node rode out
      objects:
        Node worker-0: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: the kubelet logs no failed call
      journals:
        worker-0/kubelet: >-
          9x Get "https://api-int.example.com:6443/api/v1/nodes/worker-0": dial tcp 10.0.0.5:6443: connect: operation was canceled
