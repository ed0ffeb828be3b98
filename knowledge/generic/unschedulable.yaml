id: generic.unschedulable
title: No node can take a pod
severity: error
confidence: likely
is: pod-unschedulable

for: Pod
let:
  scheduled: condition(object, 'PodScheduled')
  why: whyNotPlaced(object)
  others: replicas(workload(object)).ready
  isDue: why.isLasting && !inGrace(object)
  hasWaited: "!within(object, '10m') || scheduled != null && !within(scheduled, '10m') || !(others > 0) && !within(object, '3m')"
  isDrained: others > 0 && updating() && scheduled.contains('were unschedulable') && within(scheduled, '45m')
when:
  - object.status.phase == 'Pending' && object.metadata.deletionTimestamp == null
  - why != null || scheduled.status == 'False' && scheduled.reason != 'SchedulingGated'
  # A queue holds a Job's pods back on purpose, for as long as it takes.
  - why.kind != 'gate' || olderThan(object, '30m') && others == 0
adjust:
  - {when: "!isDue && (!hasWaited || isDrained)", severity: info}
  - {when: isDue && why.isProven && others > 0, severity: warning, confidence: proven}
  - {when: isDue && why.isProven, confidence: proven}
  - {when: others > 0 || why.kind == 'gate', severity: warning}
# A stopped scheduler or a cordoned node is one fault, however many workloads wait.
group: "why.kind == 'scheduler' || why.kind in ['cordon', 'taint'] && size(why.others) > 0 ? [why.kind, why.others] : workload(object)"
subjects: [workload(object), why.others, object]
cite: [why.reports, scheduled, why.wanted, why.offered, "why == null ? object.spec.nodeSelector : null"]
since: first(scheduled, object)

summary: >-
  {{ workload(object) }} {{ why == null ? 'finds no node' : 'cannot be scheduled, because ' + why.reason }}.
  {{ size(siblings) == 1 ? 'One pod' : plural(siblings, 'pod') + (siblings.exists(p, workload(p) != workload(object))
  ? ' of ' + brief(siblings.map(p, workload(p))) : '') }}
  {{ age(first(scheduled, object)) > 0 ? (size(siblings) == 1 ? 'has' : 'have') + ' waited ' + ago(first(scheduled, object))
  : size(siblings) == 1 ? 'waits' : 'wait' }}.
explanation: >-
  The scheduler gives only the first reason for each node, so its message mixes the reason that matters with nodes that the
  pod was never meant for. The reason above is the one that stops the nodes which come closest to taking the pod.
remedy: >-
  {{ first(why.change, 'Satisfy the clause that covers the intended nodes: lower requests, correct selectors and tolerations, or add nodes.') }}
commands:
  - run: oc describe {{ cli(object) }}
    note: See its settings and latest events
  - run: oc patch {{ cli(why.patch.target) }} --type json -p {{ why.patch.json }}
    note: Change the pod template, if that is the side that is wrong
  - {use: "replaceStuckPod(object, why.patch)"}
  - run: oc scale {{ cli(workload(object)) }} --replicas={{ others }}
    when: why.kind in ['host-port', 'anti-affinity'] && why.patch == null && others > 0 && workload(object).kind != 'DaemonSet' && !isManaged(object)
    note: Run only as many replicas as fit
  - run: oc adm uncordon {{ name(why.others[0]) }}
    when: why.kind == 'cordon' && why.isLasting
    note: Uncordon the node, if its maintenance is over
verify:
  run: oc get pods -n {{ ns(object) }} --field-selector status.phase=Pending
  expect: The workload's pods are no longer listed.
  within: 2m
collect:
  - {run: oc adm inspect nodes, when: "!collected('Node')"}
  - run: oc adm inspect pv,pvc,storageclass -n {{ ns(object) }}
    when: why.kind in ['claim-unbound', 'no-volume'] && !collected('PersistentVolume')
references:
  - title: Taints and tolerations
    url: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/

tests:
  base:
    objects:
      Pod openshift-ingress/router-x:
        status:
          phase: Pending
          conditions:
            - {type: PodScheduled, status: "False", reason: Unschedulable, lastTransitionTime: now-2h, message: "0/6 nodes are available: 6 Insufficient cpu."}
  fires:
    - {name: waiting for hours, says: [Insufficient cpu, has waited 2h], severity: error}
    - name: a new pod in a rollout is only a note
      severity: info
      objects:
        Pod openshift-ingress/router-x:
          metadata: {creationTimestamp: now-1m}
          status: {conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, lastTransitionTime: now-1m}]}
    - name: no wait will make a node larger
      objects:
        Node worker-0: {status: {allocatable: {cpu: "4"}}}
        Pod openshift-ingress/router-x:
          metadata: {creationTimestamp: now-90s}
          spec: {containers: [{name: router, resources: {requests: {cpu: "12"}}}]}
          status: {conditions: [{type: PodScheduled, status: "False", lastTransitionTime: now-90s, message: "0/1 nodes are available: 1 Insufficient cpu."}]}
      says: [requests 12 of cpu, "worker-0, offers 4"]
      severity: error
      confidence: proven
    - name: no scheduler has seen it
      objects:
        Pod openshift-ingress/router-x: {spec: {schedulerName: batch, containers: [{name: router}]}, status: {conditions: null}}
      says: ["scheduler batch, which has never looked"]
    - name: another replica runs
      objects:
        Deployment openshift-ingress/router: {spec: {replicas: 2}, status: {readyReplicas: 1}}
        Pod openshift-ingress/router-x:
          metadata: {ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: router}]}
      severity: warning
      confidence: likely
    - name: another replica runs, and the nodes show why this one cannot
      objects:
        Node worker-0: {status: {allocatable: {cpu: "4"}}}
        Deployment openshift-ingress/router: {spec: {replicas: 2}, status: {readyReplicas: 1}}
        Pod openshift-ingress/router-x:
          metadata: {ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: router}]}
          spec: {containers: [{name: router, resources: {requests: {cpu: "12"}}}]}
          status: {conditions: [{type: PodScheduled, status: "False", message: "0/1 nodes are available: 1 Insufficient cpu."}]}
      severity: warning
      confidence: proven
  silent:
    - name: it is being deleted
      objects:
        Pod openshift-ingress/router-x: {metadata: {deletionTimestamp: now-5s}}
    - name: a queue holds it back
      objects:
        Pod openshift-ingress/router-x: {spec: {schedulingGates: [{name: example.com/queue}]}}
    - name: held back on purpose
      objects:
        Pod openshift-ingress/router-x:
          status: {conditions: [{type: PodScheduled, status: "False", reason: SchedulingGated}]}
