id: node.pod-limit-reached
title: Nodes hold as many pods as their kubelets allow
severity: error
confidence: proven
is: pod-unschedulable

for: Pod
let:
  scheduled: condition(object, 'PodScheduled')
  firing: ifCollected(alerts('KubeletTooManyPods'))
  full: firing.map(a, ref('Node', a.labels.node)).filter(n, n != null)
  limit: first(full[0].status.allocatable.pods, null)
  configs: >-
    ifCollected(list('KubeletConfig')).filter(k, k.spec.kubeletConfig.maxPods != null || k.spec.kubeletConfig.podsPerCore != null)
when:
  - object.status.phase == 'Pending' && scheduled.status == 'False'
  - scheduled.contains(['Too many pods', 'Insufficient pods'])
unless:
  # Other nodes have room for a pod and lack something else, or have been lost.
  - scheduled.matches(r'Insufficient (cpu|memory|ephemeral|hugepages|\S+/)|node\.kubernetes\.io/|were unschedulable')
adjust:
  - {when: "within(object, '10m')", severity: info}
group: "'full'"
subjects: [workload(object), object, full.take(3), configs]
cite: [scheduled, firing.take(1), "configs[0].spec.kubeletConfig.podsPerCore", "configs[0].spec.kubeletConfig.maxPods"]
since: time(scheduled)

summary: >-
  {{ plural(siblings, 'pod') }} cannot be scheduled, because every node that fits is at its limit{{ limit == null ? '' : ' of ' + limit + ' pods' }}.
  {{ size(configs) > 0 ? 'A limit is set in KubeletConfig ' + brief(configs) + '.' : '' }}
explanation: >-
  A kubelet runs at most maxPods pods, 250 by default, or podsPerCore for each core if that is fewer. A node at that limit takes
  no more, however much CPU and memory it has free.
remedy: Add nodes, remove pods that are not needed, or raise maxPods and podsPerCore within the size of a node's pod subnet.
commands:
  - run: oc get nodes -o custom-columns=NAME:.metadata.name,PODS:.status.allocatable.pods
    note: List each node's limit
  - run: oc edit {{ cli(configs[0]) }}
    note: Raise the limit, which reboots the pool's nodes, only if no nodes are added and no pods removed
warning: A changed KubeletConfig reboots every node of its pool.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: Resource management for pods and containers, url: "https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/"}

tests:
  base:
    objects:
      Pod shop/web:
        status:
          phase: Pending
          conditions: [{type: PodScheduled, status: "False", message: "0/3 nodes are available: 3 Too many pods."}]
      Node worker-0: {status: {allocatable: {pods: "40"}}}
      KubeletConfig density: {spec: {kubeletConfig: {podsPerCore: 5}}}
    alerts: [{alertname: KubeletTooManyPods, node: worker-0}]
  fires:
    - name: a low limit
      says: [limit of 40 pods, KubeletConfig density]
    - name: the pod is two minutes old
      objects:
        Pod shop/web: {metadata: {creationTimestamp: now-2m}}
      severity: info
  silent:
    - name: most nodes lack memory
      objects:
        Node worker-0: null
        KubeletConfig density: null
        Pod shop/web:
          status:
            conditions:
              - {type: PodScheduled, status: "False", message: "0/3 nodes are available: 1 Too many pods, 2 Insufficient memory."}
      alerts: []
    - name: it has since been scheduled
      objects:
        Pod shop/web: {status: {phase: Running}}
    - name: it waits for a taint
      objects:
        Pod shop/web:
          status:
            conditions:
              - {type: PodScheduled, status: "False", message: "0/3 nodes are available: 3 node(s) had untolerated taint."}
