id: ingress.routers-on-control-plane
title: Routes cannot be reached, and every router runs on a control-plane node
severity: error
confidence: likely
is: configuration
supersedes: [ingress.canary-fails]

for: IngressController
let:
  routers: ref('Deployment', 'openshift-ingress', 'router-' + name(object))
  running: pods(routers).filter(p, ready(p))
  check: failing(object).find(c, c.contains('CanaryChecks') || c.contains('Canary route checks'))
when:
  - check != null
  - first(object.status.endpointPublishingStrategy.type, object.spec.endpointPublishingStrategy.type) == 'HostNetwork'
  - size(running) > 0 && running.all(p, hasRole(nodeOf(p), 'master'))
  - list('Node').exists(n, ready(n) && !hasRole(n, 'master'))
subjects: [routers, object, "ref('Scheduler.config.openshift.io', 'cluster')"]
affects: ["['ingress', 'authentication', 'console'].map(n, ref('ClusterOperator', n))"]
cite: ["running.map(p, p.spec.nodeName)", check, "ref('Scheduler.config.openshift.io', 'cluster').spec.mastersSchedulable"]
since: check

summary: >-
  Requests to routes do not get through, and the routers run only on control-plane nodes: {{ brief(running.map(p, nodeOf(p))) }}. The load
  balancer or DNS for the applications probably leads to the workers alone.
explanation: >-
  A router on the host's network answers only on its own node. Control-plane nodes that are schedulable have the worker role
  too, so routers can land there, where a load balancer that was set up for the workers does not look for them.
remedy: >-
  Add the control-plane nodes to the load balancer for ports 80 and 443. Or keep routers off them, with the controller's
  nodePlacement or with mastersSchedulable set to false, and restart the routers.
commands:
  - run: oc get pods -n openshift-ingress -o wide
    note: Compare the routers' nodes with the load balancer's backends
verify:
  run: oc get clusteroperator ingress
  expect: It is no longer degraded.
  within: 10m
references:
  - {title: The ingress operator fails with CanaryChecksRepetitiveFailures, url: "https://access.redhat.com/solutions/5891131"}

tests:
  base:
    objects:
      Node master-0: {metadata: {labels: {node-role.kubernetes.io/master: ""}}}
      Node worker-0: {status: &ready {conditions: [{type: Ready, status: "True"}]}}
      Deployment openshift-ingress/router-default: {}
      Pod openshift-ingress/router-default-a:
        metadata: {ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: router-default}]}
        spec: {nodeName: master-0}
        status: *ready
      IngressController openshift-ingress-operator/default:
        status:
          endpointPublishingStrategy: {type: HostNetwork}
          conditions: [{type: Degraded, status: "True", message: Canary route checks for the default ingress controller are failing}]
  fires:
    - {name: the only router is on a master, says: [master-0]}
  silent:
    - name: the routes answer
      objects:
        IngressController openshift-ingress-operator/default: {status: {conditions: []}}
    - name: the router is on a worker
      objects:
        Pod openshift-ingress/router-default-a: {spec: {nodeName: worker-0}}
      instead: [ingress.canary-fails]
    - name: a cluster without workers
      objects: {Node worker-0: null}
      instead: [ingress.canary-fails]
    - name: a cloud's load balancer finds them on any node
      objects:
        IngressController openshift-ingress-operator/default: {status: {endpointPublishingStrategy: {type: LoadBalancerService}}}
      instead: [ingress.canary-fails]
