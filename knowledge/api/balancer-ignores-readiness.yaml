id: api.balancer-ignores-readiness
title: The API load balancer sends requests to servers that are not ready
severity: warning
confidence: likely
is: advice

for: cluster
let:
  complaints: >-
    list('Event', 'openshift-kube-apiserver').filter(e, e.reason in ['LateConnections', 'NonReadyRequests'] && within(e, '3h') && time(e) > installedAt())
when:
  - sum(complaints.map(e, repeats(e))) >= 3
adjust:
  # Elsewhere the installer sets the health check up, and a few such requests come from the node itself.
  - {when: "!(platform() in ['None', 'External'])", severity: info}
subjects: ["ref('Infrastructure', 'cluster')", "ref('ClusterOperator', 'kube-apiserver')"]
cite: [complaints]

summary: API servers receive requests before they are ready or while they shut down, so clients see errors at every rollout.
explanation: >-
  An API server fails /readyz for over a minute before it stops, to give the load balancer time to take it out. A balancer
  that checks only the TCP port, or checks too slowly, goes on using it.
remedy: Have the balancer check https://<node>:6443/readyz, and take a server out within 30 seconds of its failing.
verify:
  run: oc get events -n openshift-kube-apiserver --field-selector type=Warning
  expect: The next rollout of the API servers brings no new LateConnections or NonReadyRequests event.
  within: 30m
references:
  - {title: When the API cannot be reached, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-apiserver-operator/KubeAPIDown.md"}

tests:
  base:
    objects:
      ClusterVersion version: {status: {history: [{state: Completed, version: 4.16.1, startedTime: now-9d, completionTime: now-9d}]}}
      Infrastructure cluster: {status: {platformStatus: {type: None}}}
      Event openshift-kube-apiserver/e:
        {type: Warning, reason: LateConnections, count: 4, lastTimestamp: now-20m, message: possibly a sign for a broken load balancer setup.}
  fires:
    - {name: at each restart, severity: warning}
    - name: a cloud's own balancer, which the customer does not set up
      objects:
        Infrastructure cluster: {status: {platformStatus: {type: AWS}}}
      severity: info
  silent:
    - name: once
      objects:
        Event openshift-kube-apiserver/e: {count: 1}
