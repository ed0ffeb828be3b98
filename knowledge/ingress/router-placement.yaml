id: ingress.router-placement
title: An ingress controller's placement leaves too few nodes for its routers
severity: error
confidence: proven
is: configuration
supersedes: [ingress.routers-down, generic.unschedulable]

for: IngressController
let:
  placement: object.spec.nodePlacement
  routers: routersOf(object)
  waiting: pods(routers).filter(p, isFalse(p, 'PodScheduled') && !within(p, '5m'))
  refusals: waiting.map(p, condition(p, 'PodScheduled')) + failing(object).filter(c, c.contains('cannot be scheduled'))
  selected: >-
    list('Node').filter(n, placement.nodeSelector == null ? hasRole(n, 'worker') : selects(placement.nodeSelector, n))
  # Taints of node.kubernetes.io report a node's health, which is not the placement's fault.
  fitting: >-
    selected.filter(n, n.spec.taints.all(t, t.effect == 'PreferNoSchedule' || t.key.startsWith(['node.kubernetes.io/', 'node.cloudprovider.'])
    || placement.tolerations.exists(o, (o.key == null || o.key == t.key) && (o.effect == null || o.effect == t.effect)
    && (o.operator == 'Exists' || first(o.value, '') == first(t.value, '')))))
  wanted: first(object.spec.replicas, 2)
when:
  - size(refusals) > 0
  - size(fitting) == 0 || size(fitting) < wanted && refusals.contains('free ports')
  # With the default selector and no workers, the workers are what is missing.
  - placement.nodeSelector != null || size(selected) > size(fitting) || wanted > 2 && size(fitting) >= 2
adjust:
  - {when: size(fitting) > 0, severity: warning}
subjects: [object, routers, waiting.take(2), "ingressOperatorFor(object)"]
affects: ["name(object) == 'default' && size(fitting) == 0 ? [ref('ClusterOperator', 'authentication'), ref('ClusterOperator', 'console')] : []"]
cite: [refusals.take(1), placement, object.spec.replicas]

summary: >-
  {{ object }} wants {{ plural(wanted, 'router') }}, but its node selector takes {{ plural(selected, 'node') }}{{
  size(fitting) < size(selected) ? ', and it tolerates the taints of only ' + size(fitting) : '' }}.
explanation: >-
  Routers run only on nodes that match spec.nodePlacement, and need a toleration for each taint there. Moving them to
  infrastructure nodes often sets the one without the other. On the host network each takes ports 80, 443 and 1936, so a
  node holds only one.
remedy: Correct the selector, add the tolerations, label more nodes, or lower the replicas.
commands:
  - run: oc edit {{ cli(object) }}
    note: Change the controller's nodePlacement or replicas
verify:
  run: oc get {{ cli(routers) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: Infrastructure nodes in OpenShift 4, url: "https://access.redhat.com/solutions/5034771"}

tests:
  base:
    objects:
      Node infra-0: {metadata: {labels: {role: infra}}, spec: {taints: [{key: infra, effect: NoSchedule}]}}
      IngressController openshift-ingress-operator/default:
        spec: {nodePlacement: {nodeSelector: {matchLabels: {role: infra}}}}
        status: {conditions: [{type: Degraded, status: "True", message: 'Pod "router-default-a" cannot be scheduled: 0/4 nodes are available'}]}
  fires:
    - {name: a taint is not tolerated, says: [takes 1 node, taints of only 0]}
    - name: one router runs, and the second finds no node of its own
      objects:
        Node infra-0: {spec: {taints: null}}
        IngressController openshift-ingress-operator/default:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: 'Pod "router-default-a" cannot be scheduled: 1 node(s) did not have free ports'
      severity: warning
  silent:
    - name: the node is down
      objects:
        Node infra-0: {spec: {taints: [{key: node.kubernetes.io/unreachable, effect: NoSchedule}]}}
    - name: no workers have joined
      objects:
        IngressController openshift-ingress-operator/default: {spec: {nodePlacement: null}}
    - name: its routers were placed before the node was tainted
      objects:
        IngressController openshift-ingress-operator/default:
          status: {conditions: [{type: Degraded, status: "True", message: Canary route checks are failing}]}
