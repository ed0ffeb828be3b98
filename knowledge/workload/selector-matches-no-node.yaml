id: workload.selector-matches-no-node
title: A node selector that is set outside the pod matches no node
severity: error
confidence: likely
is: pod-unschedulable

for: Pod
let:
  scheduled: condition(object, 'PodScheduled')
  why: whyNotPlaced(object)
  wanted: object.spec.nodeSelector
  project: get('Namespace', ns(object))
  projectSelector: annotation(project, 'openshift.io/node-selector')
  scheduler: get('Scheduler.config.openshift.io', 'cluster')
  origin: >-
    size(projectSelector) > 0 ? project
    : project != null && projectSelector == null && size(first(scheduler.spec.defaultNodeSelector, '')) > 0 ? scheduler : null
  stack: >-
    ns(object) == 'openshift-monitoring' ? ref('ConfigMap', ns(object), 'cluster-monitoring-config')
    : ns(object) == 'openshift-user-workload-monitoring' ? ref('ConfigMap', ns(object), 'user-workload-monitoring-config') : null
  settings: "wanted.exists(key, stack.data['config.yaml'].contains(key)) ? stack : null"
  selector: join(wanted.map(key, key + '=' + wanted[key]), ' and ')
  # The default is at fault, in every project, if a label that it asks for is on no node.
  isDefaultUnmet: >-
    origin.kind == 'Scheduler' && wanted.exists(key, origin.spec.defaultNodeSelector.contains(key + '=')
    && !list('Node').exists(n, label(n, key) == wanted[key]))
when:
  - object.status.phase == 'Pending' && scheduled.status == 'False' && size(wanted) > 0
  - why.kind == 'selector' && label(object, 'kubevirt.io') == null
  - origin != null || settings != null
unless:
  # With no worker at all, it is the machines that are missing.
  - "!list('Node').exists(n, hasRole(n, 'worker'))"
adjust:
  - {when: "why.isLasting ? inGrace(object) : within(object, '10m')", severity: info}
group: "isDefaultUnmet ? 'default' : [ns(object), selector]"
subjects: ["isDefaultUnmet ? origin : null", workload(object), settings, object]
cite: [scheduled, wanted, "origin.kind == 'Namespace' ? projectSelector : origin.spec.defaultNodeSelector"]

summary: >-
  {{ size(distinct(siblings.map(p, workload(p)))) == 1 ? workload(object) : brief(distinct(siblings.map(p, workload(p)))) + (isDefaultUnmet ? '' : ' in ' + ns(object)) }}
  cannot be scheduled, because {{ why.reason }}.
  {{ settings == null ? '' : 'ConfigMap ' + name(settings) + ' sets that selector.' }}
  {{ origin == null ? '' : 'Part of that selector comes from ' + origin.kind + ' ' + name(origin) + '.' }}
explanation: >-
  One node must carry every label of the selector, value included. The project's node selector, or else the cluster's
  default, is added to the pod's own. Labels set by hand are lost when a node is replaced.
remedy: Label the intended nodes, through their MachineSet if they have one, or correct the selector where it is set.
commands:
  - {run: oc get nodes --show-labels, note: See which labels the nodes have}
  - {run: "oc edit {{ cli(settings) }}", note: Correct the selector in the monitoring configuration}
  - {run: oc edit scheduler.config.openshift.io/cluster, when: isDefaultUnmet, note: Correct or remove defaultNodeSelector}
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready. A pod keeps the selector that it was created with, so delete those that still wait.
  within: 10m
references:
  - title: Assigning pods to nodes
    url: https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/

tests:
  base:
    objects:
      Node worker-1: {metadata: {labels: {node-role.kubernetes.io/worker: "", disk: hdd}}}
      Namespace shop: {metadata: {annotations: {openshift.io/node-selector: disk=ssd}}}
      Pod shop/web:
        spec: {nodeSelector: {disk: ssd}}
        status:
          phase: Pending
          conditions: [{type: PodScheduled, status: "False", message: "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector."}]
  fires:
    - name: the project adds the selector
      says: [disk=ssd, comes from Namespace shop]
    - name: the monitoring configuration sets it for two components
      objects:
        Pod shop/web: null
        ConfigMap openshift-monitoring/cluster-monitoring-config: {data: {config.yaml: "prometheusK8s: {nodeSelector: {disk: ssd}}"}}
        Pod openshift-monitoring/alertmanager-main-0:
          spec: {nodeSelector: {disk: ssd}}
          status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: "1 node(s) didn't match node selector."}]}
        Pod openshift-monitoring/prometheus-k8s-0:
          spec: {nodeSelector: {disk: ssd}}
          status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: "1 node(s) didn't match node selector."}]}
      says: [alertmanager-main-0 and prometheus-k8s-0, ConfigMap cluster-monitoring-config sets]
    - name: no node has the label of the cluster's default
      objects:
        Namespace shop: {metadata: {annotations: {openshift.io/node-selector: null}}}
        Scheduler.config.openshift.io cluster: {spec: {defaultNodeSelector: disk=ssd}}
      subject: Scheduler cluster
    - name: the pod is not a minute old
      objects:
        Pod shop/web: {metadata: {creationTimestamp: now-20s}}
      severity: info
  silent:
    - name: there is no worker at all
      objects:
        Node worker-1: {metadata: {labels: {node-role.kubernetes.io/worker: null}}}
    - name: the selector is the pod's own
      objects:
        Namespace shop: null
    - name: a node matches, and is full
      objects:
        Node worker-2: {metadata: {labels: {disk: ssd}}}
