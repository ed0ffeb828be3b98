id: node.workloads-on-control-plane
title: Applications may run on the control plane although there are workers
severity: info
confidence: proven
is: advice

for: Scheduler.config.openshift.io
let:
  workers: list('Node').filter(n, !hasRole(n, 'master'))
when:
  - object.spec.mastersSchedulable == true
  - size(workers) >= 2
cite: [object.spec.mastersSchedulable]

summary: The control-plane nodes accept application pods, though the cluster has {{ plural(workers, 'other node') }}.
explanation: >-
  The installer sets this when told of no workers, as is usual on user-provisioned infrastructure. Applications then
  compete with etcd for disk and CPU, and routers may move to nodes that the load balancer does not know.
remedy: Unless this is intended, turn it off. Pods that are already there stay until they are deleted.
commands:
  - run: oc patch scheduler cluster --type merge -p '{"spec":{"mastersSchedulable":false}}'
    note: Keep new application pods off these nodes, only if this is not intended and the workers have room
verify:
  run: oc get nodes -l node-role.kubernetes.io/master
  expect: ROLES no longer lists worker.
  within: 2m
references:
  - {title: Keeping applications off the control plane, url: "https://access.redhat.com/solutions/4564851"}
  - {title: Working with nodes, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html/nodes/working-with-nodes"}

tests:
  base:
    objects:
      Scheduler.config.openshift.io cluster: {spec: {mastersSchedulable: true}}
      Node master-0: {metadata: {labels: {node-role.kubernetes.io/master: ""}}}
  fires:
    - name: with two workers
      objects: {Node worker-0: {}, Node worker-1: {}}
  silent:
    - name: a compact cluster
    - name: the control plane is reserved
      objects:
        Scheduler.config.openshift.io cluster: {spec: {mastersSchedulable: false}}
        Node worker-0: {}
        Node worker-1: {}
